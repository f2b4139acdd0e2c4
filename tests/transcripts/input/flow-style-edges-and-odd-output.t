# Merge order, document starts, odd escapes, and strings that need unusual printing.
$ show() { printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: %b\n' "$1" | kubectl create -f - $do; }
$ show '{a: x, <<: [{a: m, b: m}, {b: o, c: o}], c: z}'
| apiVersion: v1
| data:
|   a: m
|   b: m
|   c: z
| kind: ConfigMap
| metadata:
|   name: a
|   namespace: default
$ show '{a: " lead\\nx", b: "x\\n\\n", c: "\\n", d: "x \\ny", "k\\nl": [[1, 2], {}, []], e: 1234567.5, f: 2001-02-30, g: 2001-12-14t21:59:43.10-05:00}'
| apiVersion: v1
| data:
|   a: |2-
|      lead
|     x
|   b: |+
|     x
|
|   c: |2+
|
|   d: "x \ny"
|   e: 1.2345675e+06
|   f: 2001-02-30
|   g: "2001-12-14t21:59:43.10-05:00"
|   ? |-
|     k
|     l
|   : - - 1
|       - 2
|     - {}
|     - []
| kind: ConfigMap
| metadata:
|   name: a
|   namespace: default
$ show '{a: !!int x}'
! error: error parsing STDIN: error converting YAML to JSON: yaml: cannot decode !!str `x` as a !!int
? 1
$ printf -- '---\nkind: a\n b: c\n' | kubectl apply -f -
! error: error parsing STDIN: error converting YAML to JSON: yaml: line 3: mapping values are not allowed in this context
? 1
$ printf '{kind: [}\n' | kubectl apply -f -
! error: error parsing STDIN: json: offset 2: invalid character 'k' looking for beginning of object key string
? 1
