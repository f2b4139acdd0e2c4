# Quotes, parameters, arithmetic, braces, splitting and globs.
$ a='x  y'; printf '[%s]' $a "$a" '$a' \$a "" ${none} "${none:-d e}" ${none:-d e} ${a:+set} $'t\tb'; echo
| [x][y][x  y][$a][$a][][d e][d][e][set][t	b]
$ f=dir/app.prod.yaml; echo ${f%.*} ${f%%.*} ${f#*/} ${f##*.} ${#f} ${f/a/A} ${f//a/A} ${f:4:3} ${f: -4} ${f^^}
| dir/app.prod dir/app app.prod.yaml yaml 17 dir/App.prod.yaml dir/App.prod.yAml app yaml DIR/APP.PROD.YAML
$ n=7; echo $((n - 1)) $((2 + 3 * 4)) $(( (n + 1) / 3 % 2 )) $((n > 3 ? 1 : 2)) $((n++)) $((n += 2)) $((2 ** 3 ** 2)) $((0 && 1 / 0))
| 6 14 0 1 7 10 512 0
$ echo {a,b}{1..3} {08..10} {x} {"a":1,"b":2} {.spec.replicas}
| a1 a2 a3 b1 b2 b3 08 09 10 {x} a:1 b:2 {.spec.replicas}
$ mkdir -p d/e; touch a.yaml b.yaml c.json .h.yaml d/x.yaml; echo *.yaml */*.yaml [ab].* ?.json *.none "*.yaml" */
| a.yaml b.yaml d/x.yaml a.yaml b.yaml c.json *.none *.yaml d/
$ echo "$(echo "a  $(echo b)")" `echo c`; x=$(false); echo $?
| a  b c
| 1
$ v=1; cat <<EOF; cat <<< "$v"
> $v \$v "$(echo q)" \n
> EOF
| 1 $v "q" \n
| 1
$ set -- "a b" c; for w in "$@"; do echo "<$w>"; done; shift; echo $# $1
| <a b>
| <c>
| 1 c
$ printf '%-5s|%3d|%03d|%.2s|%b|%5.1f%%\n' a 4 5 xyz 'x\ty' 2.55; printf '%s=%s\n' a 1 b; echo -n x; echo -e 'a\nb'
| a    |  4|005|xy|x	y|  2.5%
| a=1
| b=
| xa
| b
