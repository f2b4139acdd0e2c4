# An Ingress with rules: [] is refused with that value.
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   finalizers: ["example.com/a","example.com/b","example.com/c"]
>   name: "web9"
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Exact"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
>     - host: "b.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
> EOF
$ kubectl create --save-config -f alice.yaml
| ingress.networking.k8s.io/web9 created
$ kubectl apply --server-side --field-manager=bob --force-conflicts -f - <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata: {"name":"web9"}
> spec:
>   tls: []
> EOF
| ingress.networking.k8s.io/web9 serverside-applied
! Warning: failed to re-apply configuration after performing Server-Side Apply migration. This is non-fatal and will be retried next time you apply. Error: Ingress.networking.k8s.io "web9" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   finalizers: ["example.com/a","example.com/b","example.com/c"]
>   name: "web9"
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Exact"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
>     - host: "b.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
> EOF
$ kubectl apply set-last-applied --create-annotation -f alice.yaml
| ingress.networking.k8s.io/web9 configured
$ kubectl apply --server-side --field-manager=alice --force-conflicts -f - <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata: {"name":"web9"}
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "a"
>                 port: {"name":"http"}
>     - host: "b.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "b"
>                 port: {"name":"http"}
> EOF
| ingress.networking.k8s.io/web9 serverside-applied
$ kubectl patch ingress web9 --type=strategic --field-manager=bob -p '{"spec":{"rules":[]}}'
! The Ingress "web9" is invalid: spec: Invalid value: []: either `defaultBackend` or `rules` must be specified
? 1
$ kubectl patch ingress web9 --type=strategic --field-manager=operator -p '{"spec":{"rules":[{"host":"b.example","http":{"paths":[{"path":"/","pathType":"Exact","backend":{"service":{"name":"b","port":{"name":"http"}}}}]}}]}}'
| ingress.networking.k8s.io/web9 patched
$ kubectl apply --server-side --field-manager=carol -f - <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   labels: {"team":"b"}
>   name: "web9"
> EOF
| ingress.networking.k8s.io/web9 serverside-applied
$ KUBE_EDITOR="sed -i '/^    tier:/d'" kubectl edit ingress web9
! Edit cancelled, no changes made.
$ kubectl patch ingress web9 --type=merge -p '{"spec":{"rules":[{"host":"a.example","http":{"paths":[{"path":"/","pathType":"Exact","backend":{"service":{"name":"c","port":{"number":80}}}}]}}]}}'
| ingress.networking.k8s.io/web9 patched
$ kubectl patch ingress web9 --type=merge -p '{"spec":{"ingressClassName":null,"rules":[{"host":"a.example","http":{"paths":[{"path":"/","pathType":"Prefix","backend":{"service":{"name":"a","port":{"number":80}}}}]}}]}}'
| ingress.networking.k8s.io/web9 patched
$ cat > bob.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata:
>   finalizers: ["example.com/a","example.com/b","example.com/c"]
>   name: "web9"
>   labels: {"tier":"c","example.com/stage":"b"}
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Exact"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
>     - host: "b.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "c"
>                 port: {"number":80}
>   tls: []
> EOF
$ kubectl apply -o yaml --show-managed-fields -f bob.yaml
| apiVersion: networking.k8s.io/v1
| kind: Ingress
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{},"finalizers":["example.com/a","example.com/b","example.com/c"],"labels":{"example.com/stage":"b","tier":"c"},"name":"web9","namespace":"default"},"spec":{"rules":[{"host":"a.example","http":{"paths":[{"backend":{"service":{"name":"c","port":{"number":80}}},"path":"/","pathType":"Exact"}]}},{"host":"b.example","http":{"paths":[{"backend":{"service":{"name":"c","port":{"number":80}}},"path":"/","pathType":"Prefix"}]}}],"tls":[]}}
|   creationTimestamp: "<time>"
|   finalizers:
|   - example.com/a
|   - example.com/b
|   - example.com/c
|   generation: 6
|   labels:
|     example.com/stage: b
|     team: b
|     tier: c
|   managedFields:
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:finalizers:
|           .: {}
|           v:"example.com/a": {}
|           v:"example.com/b": {}
|           v:"example.com/c": {}
|       f:spec:
|         f:tls: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:team: {}
|     manager: carol
|     operation: Apply
|     time: "<time>"
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:labels:
|           f:example.com/stage: {}
|           f:tier: {}
|       f:spec:
|         f:rules: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: web9
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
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
|         pathType: Exact
|   - host: b.example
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
! Warning: resource ingresses/web9 is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ kubectl patch ingress web9 --type=json -p '[{"op":"test","path":"/spec/rules/0/host","value":"a.example"}]'
| ingress.networking.k8s.io/web9 patched (no change)
$ kubectl patch ingress web9 --type=merge -p '{"metadata":{"finalizers":null}}'
| ingress.networking.k8s.io/web9 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "Ingress"
> metadata: {"name":"web9"}
> spec:
>   rules:
>     - host: "a.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "a"
>                 port: {"number":80}
>     - host: "b.example"
>       http:
>         paths:
>           - path: "/"
>             pathType: "Prefix"
>             backend:
>               service:
>                 name: "b"
>                 port: {"number":80}
> EOF
$ kubectl replace --force -f alice.yaml
| ingress.networking.k8s.io "web9" deleted from default namespace
| ingress.networking.k8s.io/web9 replaced
$ kubectl get ingress web9 -o yaml --show-managed-fields
| apiVersion: networking.k8s.io/v1
| kind: Ingress
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:rules: {}
|     manager: kubectl-replace
|     operation: Update
|     time: "<time>"
|   name: web9
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   rules:
|   - host: a.example
|     http:
|       paths:
|       - backend:
|           service:
|             name: a
|             port:
|               number: 80
|         path: /
|         pathType: Prefix
|   - host: b.example
|     http:
|       paths:
|       - backend:
|           service:
|             name: b
|             port:
|               number: 80
|         path: /
|         pathType: Prefix
| status:
|   loadBalancer: {}
