# Flags are read in every form that kubectl takes, and a wrong one is named.
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}' > a.yaml
$ kubectl -n default -f a.yaml apply --dry_run=client
| configmap/a created (dry run)
$ kubectl apply -Rfa.yaml -oname --dry-run=client
| configmap/a
$ kubectl apply -f=a.yaml,a.yaml --dry-run=True
| configmap/a created (dry run)
| configmap/a created (dry run)
! W<log> --dry-run=True is deprecated (boolean value) and can be replaced with --dry-run=client.
$ kubectl apply -f a.yaml --dry-run=0
| configmap/a created
! W<log> --dry-run=0 is deprecated (boolean value) and can be replaced with --dry-run=none.
$ kubectl apply -Rx
! error: unknown shorthand flag: 'x' in -x
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -é
! error: unknown shorthand flag: 'Ã' in -é
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply --filename
! error: flag needs an argument: --filename
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply ---f
! error: bad flag syntax: ---f
! See 'kubectl apply --help' for usage.
? 1
$ kubectl --force apply -f a.yaml
! error: unknown flag: --force
! See 'kubectl --help' for usage.
? 1
$ kubectl --nope=1 apply
! error: unknown flag: --nope
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f a.yaml --force=maybe
! error: invalid argument "maybe" for "--force" flag: strconv.ParseBool: parsing "maybe": invalid syntax
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f a.yaml --grace-period=08
! error: invalid argument "08" for "--grace-period" flag: strconv.ParseInt: parsing "08": invalid syntax
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f a.yaml --grace-period=99999999999999999999
! error: invalid argument "99999999999999999999" for "--grace-period" flag: strconv.ParseInt: parsing "99999999999999999999": value out of range
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f a.yaml --timeout=3
! error: invalid argument "3" for "--timeout" flag: time: missing unit in duration "3"
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f a.yaml --timeout=3d
! error: invalid argument "3d" for "--timeout" flag: time: unknown unit "d" in duration "3d"
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f 'a"b'
! error: invalid argument "a\"b" for "-f, --filename" flag: parse error on line 1, column 2: bare " in non-quoted-field
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f '"a"b'
! error: invalid argument "\"a\"b" for "-f, --filename" flag: parse error on line 1, column 3: extraneous or missing " in quoted-field
! See 'kubectl apply --help' for usage.
? 1
$ kubectl apply -f a.yaml --dry-run client
! error: Unexpected args: [client]
! See 'kubectl apply -h' for help and examples
? 1
$ kubectl apply -f a.yaml -- extra
! error: Unexpected args: [extra]
! See 'kubectl apply -h' for help and examples
? 1
$ kubectl apply -f a.yaml --cascade=maybe
! error: invalid cascade value (maybe). Must be "background", "foreground", or "orphan"
? 1
$ kubectl apply -f a.yaml -o table
! error: unable to match a printer suitable for the output format "table", allowed formats are: go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml
? 1
$ kubectl apply -f a.yaml --record -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause}{"\n"}'
| kubectl apply --filename=a.yaml --record=true --output=jsonpath={.metadata.annotations.kubernetes\.io/change-cause}{"\n"}
! Flag --record has been deprecated, --record will be removed in the future
$ kubectl patch cm a -p '{"typo":1}' --warnings-as-errors
| configmap/a patched (no change)
! Warning: unknown field "typo"
! error: 1 warning received
? 1
$ kubectl apply -f a.yaml -n a/b
! error: error when retrieving current configuration of:
! Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
! Name: "a", Namespace: "a/b"
! from server for: "a.yaml": invalid namespace "a/b": [may not contain '/']
? 1
$ kubectl apply -f a.yaml --request-timeout=5s
| configmap/a configured
$ kubectl apply -f a.yaml --request-timeout=soon
! error: Invalid timeout value. Timeout must be a single integer in seconds, or an integer followed by a corresponding time unit (e.g. 1s | 2m | 3h)
? 1
