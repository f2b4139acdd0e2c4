# When the patched object does not decode, the server quotes what is left of the patch: its directives are used up.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   selector: {matchLabels: {app: web}}
>   template:
>     metadata: {labels: {app: web}}
>     spec:
>       containers:
>       - name: app
>         image: app:1
>         env: [{name: A, value: a}, {name: B, value: b}]
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sed 's/image: app:1/imagee: app:1/' web.yaml | kubectl apply -f -
! The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"default\"},\"spec\":{\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"env\":[{\"name\":\"A\",\"value\":\"a\"},{\"name\":\"B\",\"value\":\"b\"}],\"imagee\":\"app:1\",\"name\":\"app\"}]}}}}\n]] spec:map[template:map[spec:map[]]]]": strict decoding error: unknown field "spec.template.spec.containers[0].imagee"
? 1
$ sed 's/value: a/value: 1/' web.yaml | kubectl apply -f -
! The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"default\"},\"spec\":{\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"env\":[{\"name\":\"A\",\"value\":1},{\"name\":\"B\",\"value\":\"b\"}],\"image\":\"app:1\",\"name\":\"app\"}]}}}}\n]] spec:map[template:map[spec:map[]]]]": cannot convert int64 to string
? 1
$ sed 's/^spec:/spec:\n  strategy: {type: Recreate}\n  paused: 1/' web.yaml | kubectl apply -f -
! The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"default\"},\"spec\":{\"paused\":1,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"strategy\":{\"type\":\"Recreate\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"env\":[{\"name\":\"A\",\"value\":\"a\"},{\"name\":\"B\",\"value\":\"b\"}],\"image\":\"app:1\",\"name\":\"app\"}]}}}}\n]] spec:map[paused:1 strategy:map[type:Recreate]]]": unrecognized type: bool
? 1
$ kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/env":[{"name":"B"}],"image":1,"args":null},{"name":"gone","$patch":"delete"}]}}}}'
! The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:[map[args:<nil> image:1 name:app] map[$patch:delete name:gone]]]]]]": cannot convert int64 to string
? 1
$ kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"a":1,"b":null},"affinity":{"$patch":"replace","x":null}}}}}'
! The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[affinity:map[$patch:replace] nodeSelector:map[a:1]]]]]": cannot convert int64 to string
? 1
$ kubectl patch deployment web -p '{"metadata":{"labels":{"a":1},"$deleteFromPrimitiveList/finalizers":["x"]}}'
! The request is invalid: patch: Invalid value: "map[metadata:map[$deleteFromPrimitiveList/finalizers:[x] labels:map[a:1]]]": cannot convert int64 to string
? 1
$ kubectl patch deployment web -p '{"spec":{"selector":{"$patch":"replace","matchLabels":{"a":1}}}}'
! The request is invalid: patch: Invalid value: "map[spec:map[selector:map[matchLabels:map[a:1]]]]": cannot convert int64 to string
? 1
