# An Ingress with an empty spec is refused with null.
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   labels: {"tier":"a","example.com/stage":"a"}
>   annotations: {"note":"two words"}
>   name: "web52"
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Exact"
>             backend:
>               service:
>                 name: "b"
>                 port: {"name":"http"}
>   tls:
>     - hosts: ["a.example"]
>       secretName: "a"
>   defaultBackend:
>     service:
>       name: "c"
>       port: {"name":"http"}
> EOF
$ kubectl apply --server-side -f alice.yaml
| ingress.networking.k8s.io/web52 serverside-applied
$ kubectl patch ingress web52 --type=merge -p '{"spec":{"rules":null}}'
| ingress.networking.k8s.io/web52 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   labels: {"tier":"a","example.com/stage":"a"}
>   name: "web52"
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
>   tls:
>     - hosts: ["a.example"]
>       secretName: "a"
>   defaultBackend:
>     service:
>       name: "c"
>       port: {"name":"http"}
> EOF
$ kubectl apply --server-side -f alice.yaml
| ingress.networking.k8s.io/web52 serverside-applied
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   labels: {"tier":"a","example.com/stage":"a"}
>   name: "web52"
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
>   tls: []
>   defaultBackend:
>     service:
>       name: "c"
>       port: {"name":"http"}
> EOF
$ kubectl apply --server-side -f alice.yaml
| ingress.networking.k8s.io/web52 serverside-applied
$ kubectl get ingress web52 -o yaml | sed 's/: a$/: a/' | kubectl replace -f -
| ingress.networking.k8s.io/web52 replaced
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   labels: {"tier":"a","example.com/stage":"a","team":"a"}
>   name: "web52"
> spec: null
> EOF
$ kubectl diff -f alice.yaml
! The Ingress "web52" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified
? 2
$ kubectl patch ingress web52 --type=strategic -p '{"metadata":{"labels":{"example.com/stage":"c"},"$patch":"replace"}}'
! Error from server (BadRequest): the name of the object (web52 based on URL) was undeterminable: name must be provided
? 1
$ kubectl apply --server-side -f - <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata: {"name":"web52"}
> spec:
>   tls: []
> EOF
! The Ingress "web52" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified
? 1
$ kubectl get ingress web52 -o yaml --show-managed-fields
| apiVersion: networking.k8s.io/v1
| kind: Ingress
| metadata:
|   creationTimestamp: "<time>"
|   generation: 4
|   labels:
|     example.com/stage: a
|     tier: a
|   managedFields:
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:example.com/stage: {}
|           f:tier: {}
|       f:spec:
|         f:defaultBackend:
|           f:service:
|             f:name: {}
|             f:port: {}
|         f:rules: {}
|         f:tls: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: web52
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   defaultBackend:
|     service:
|       name: c
|       port:
|         name: http
|   rules:
|   - host: a.example
|     http:
|       paths:
|       - backend:
|           service:
|             name: c
|             port:
|               number: 80
|         path: /
|         pathType: Prefix
| status:
|   loadBalancer: {}
