# Loops, conditions, functions, and scripts with set -e, -u and pipefail.
$ for i in 1 2 3 4; do if [ $i -eq 2 ]; then continue; elif test $i -ge 4; then break; else echo $i; fi; done
| 1
| 3
$ i=0; while ((i < 2)); do i=$((i + 1)); echo $i; done; for ((j = 0; j < 2; j++)); do echo j$j; done
| 1
| 2
| j0
| j1
$ printf 'a b c\nd\n' | while read -r x y; do echo "$x/$y"; done
| a/b c
| d/
$ for w in web.yaml x; do case $w in *.yaml | *.yml) echo yaml;; *) echo other;; esac; done
| yaml
| other
$ f() { local v=$1; echo "in $v"; return 3; }; v=out; f a; echo $? $v; (v=sub; exit 4); echo $? $v
| in a
| 3 out
| 4 out
$ ! true || echo no; [[ abc == a* && ! -f none ]] && echo yes; [[ v12 =~ ^v[0-9]+$ ]]; echo $?; [ -z "" -a a != b ]; echo $?
| no
| yes
| 0
| 0
$ { echo out; echo err >&2; } 2>&1 >/dev/null | cat; echo a > f; echo b >> f; cat < f; diff <(echo a) f
| err
| a
| b
| 1a2
| > b
? 1
$ cat > gate.sh <<'EOF'
> #!/bin/bash
> set -euo pipefail
> echo "$0 $1"
> false && echo skipped
> if false; then :; fi
> false | true
> echo unreachable
> EOF
$ bash gate.sh one
| gate.sh one
? 1
$ chmod +x gate.sh; ./gate.sh
! ./gate.sh: line 3: $1: unbound variable
? 1
$ printf 'nosuch\ncd nowhere\n[ a -eq 1 ]\ncat < none\nfi\n' > bad.sh; bash bad.sh
! bad.sh: line 1: nosuch: command not found
! bad.sh: line 2: cd: nowhere: No such file or directory
! bad.sh: line 3: [: a: integer expression expected
! bad.sh: line 4: none: No such file or directory
! bad.sh: line 5: syntax error near unexpected token `fi'
! bad.sh: line 5: `fi'
? 2
$ echo 'S=sourced' > vars; . ./vars; echo $S; bash -c 'echo "[$S]"'; S=once bash -xc 'echo $S'
| sourced
| []
| once
! + echo once
