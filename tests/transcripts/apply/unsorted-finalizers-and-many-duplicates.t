# An unsorted set of values is configured on every apply, and duplicates in a long list pair up as in a short one.
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: box, finalizers: [example.com/b, example.com/a]}\n' > box.yaml
$ kubectl apply -f box.yaml
| configmap/box created
$ kubectl apply -f box.yaml
| configmap/box configured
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
>         env: [{name: A, value: a}, {name: B}, {name: C}, {name: D}, {name: E}, {name: F}, {name: G}, {name: H}, {name: I}, {name: J}, {name: K}, {name: L}, {name: M}, {name: N}, {name: A, value: z}]
> EOF
$ kubectl apply -f web.yaml
! Error from server (BadRequest): error when creating "web.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal bool into Go struct field EnvVar.spec.template.spec.containers.env.name of type string
? 1
$ sed -i 's/value: a/value: c/' web.yaml
$ kubectl apply -f web.yaml -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server (BadRequest): error when creating "web.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal bool into Go struct field EnvVar.spec.template.spec.containers.env.name of type string
? 1
