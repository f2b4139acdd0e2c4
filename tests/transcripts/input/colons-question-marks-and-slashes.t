# Where kubectl's reader is stricter or looser than YAML: colons and question marks in braces, and \/.
$ show() { printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: %b\n' "$1" | kubectl create -f - --dry-run=client -o jsonpath='{.data}'; }
$ show '{a:}'
| {"a:":null}
\ no newline
$ show '{a: http://x/y?z=1}'
! error: error parsing STDIN: error converting YAML to JSON: yaml: line 3: did not find expected ',' or '}'
? 1
$ show '{a: "x\\/y"}'
! error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: found unknown escape character
? 1
$ show '{a: b:, c: d}'
| {"a":"b:","c":"d"}
\ no newline
$ show '{a:{b: c}}'
! error: error parsing STDIN: error converting YAML to JSON: yaml: line 3: did not find expected ',' or '}'
? 1
