# Where the server and kubectl depart from RFC 6902, and kubectl's own words for each failure.
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: box, finalizers: [example.com/a, example.com/b]}\ndata: {key: value}\n' > box.yaml
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"replace","path":"/data/new","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
| {"key":"value","new":"x"} ["example.com/a","example.com/b"]
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"replace","path":"/metadata/finalizers/-1","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
| {"key":"value"} ["example.com/a","x"]
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"replace","path":"/metadata/finalizers/2","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: Object to be patched is missing field (/metadata/finalizers/2: missing value)
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"replace","path":"/spec/a","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: replace operation does not apply: doc is missing path: /spec/a: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"/metadata/finalizers/-1","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
| {"key":"value"} ["example.com/a","example.com/b","x"]
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"/metadata/finalizers/3","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: error in add for path: '/metadata/finalizers/3': Unable to access invalid index: 3: invalid index referenced
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"/metadata/finalizers/x","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: error in add for path: '/metadata/finalizers/x': value was not a proper array index: 'x': strconv.Atoi: parsing "x": invalid syntax
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"/data/key/a","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: add operation does not apply: doc is missing path: "/data/key/a": missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"/data/new"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
| {"key":"value","new":null} ["example.com/a","example.com/b"]
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"","value":{}}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: add operation does not apply: doc is missing path: "": missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"add","path":"x/data/new","value":"x"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
| {"key":"value","new":"x"} ["example.com/a","example.com/b"]
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"remove","path":"/data/no"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: error in remove for path: '/data/no': Unable to remove nonexistent key: no: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"remove","path":"/metadata/finalizers/2"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: error in remove for path: '/metadata/finalizers/2': Unable to access invalid index: 2: invalid index referenced
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"remove"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: remove operation failed to decode path: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"copy","from":"/data/no","path":"/data/new"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
| {"key":"value","new":null} ["example.com/a","example.com/b"]
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"copy","from":"/no/no","path":"/data/new"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: copy operation does not apply: doc is missing from path: /no/no: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"move","from":"/data/no","path":"/data/new"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: error in move for path: 'no': Unable to remove nonexistent key: no: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"move","from":"/data/key","path":"/no/new"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: move operation does not apply: doc is missing destination path: /no/new: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"move","path":"/data/new"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: move operation failed to decode from: operation, missing from field: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"test","path":"/data/key","value":"no"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: testing value /data/key failed: test failed
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"test","path":"/no/key","value":"no"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: test operation does not apply: is missing path: /no/key: missing value
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"test","path":"/metadata/finalizers/5","value":"no"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: error in test for path: '/metadata/finalizers/5': Unable to access invalid index: 5: invalid index referenced
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"op":"nope","path":"/data"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: Unexpected kind: nope
? 1
$ kubectl patch --local -f box.yaml --type=json -p '[{"path":"/data"}]' -o jsonpath='{.data} {.metadata.finalizers}{"\n"}'
! error: Unexpected kind: unknown
? 1
