# A NetworkPolicy counts an empty list where there was none as a change.
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata:
>   name: "web60"
>   labels: {"team":"c"}
> spec:
>   podSelector:
>     matchLabels: {"tier":"b","team":"c"}
> EOF
$ kubectl create --save-config -f alice.yaml
| networkpolicy.networking.k8s.io/web60 created
$ kubectl apply --server-side --force-conflicts -f - <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata: {"name":"web60"}
> spec:
>   policyTypes: ["Egress"]
> EOF
| networkpolicy.networking.k8s.io/web60 serverside-applied
$ kubectl apply --server-side --field-manager=carol --force-conflicts -f - <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata:
>   labels: {}
>   name: "web60"
> EOF
| networkpolicy.networking.k8s.io/web60 serverside-applied
$ kubectl patch networkpolicy web60 --type=merge -p '{"spec":{"ingress":[],"podSelector":{}}}'
| networkpolicy.networking.k8s.io/web60 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata: {"name":"web60"}
> spec:
>   podSelector:
>     matchLabels: {"tier":"b","team":"c"}
> EOF
$ kubectl apply --server-side -o yaml --show-managed-fields -f alice.yaml
| apiVersion: networking.k8s.io/v1
| kind: NetworkPolicy
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"web60","namespace":"default"},"spec":{"podSelector":{"matchLabels":{"team":"c","tier":"b"}}}}
|   creationTimestamp: "<time>"
|   generation: 5
|   managedFields:
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-last-applied
|     operation: Apply
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels: {}
|     manager: carol
|     operation: Apply
|     time: "<time>"
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:podSelector: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: web60
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   podSelector:
|     matchLabels:
|       team: c
|       tier: b
|   policyTypes:
|   - Ingress
$ kubectl patch networkpolicy web60 --type=strategic -p '{"metadata":{"labels":{"example.com/stage":"a"}}}'
| networkpolicy.networking.k8s.io/web60 patched
$ cat > carol.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata: {"name":"web60"}
> spec:
>   podSelector:
>     matchLabels: {"tier":"b","team":"c"}
> EOF
$ kubectl diff --show-managed-fields -f carol.yaml
$ kubectl patch networkpolicy web60 --type=json -p '[{"op":"replace","path":"/spec/podSelector/matchLabels","value":{"example.com/stage":"c"}}]'
| networkpolicy.networking.k8s.io/web60 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata:
>   name: "web60"
>   labels: {"tier":"c","team":"b"}
>   annotations: {"note":"two words"}
> spec:
>   podSelector:
>     matchLabels: {"tier":"b","team":"c"}
> EOF
$ kubectl apply --dry-run=server -o yaml -f alice.yaml
| apiVersion: networking.k8s.io/v1
| kind: NetworkPolicy
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"annotations":{"note":"two words"},"labels":{"team":"b","tier":"c"},"name":"web60","namespace":"default"},"spec":{"podSelector":{"matchLabels":{"team":"c","tier":"b"}}}}
|     note: two words
|   creationTimestamp: "<time>"
|   generation: 7
|   labels:
|     example.com/stage: a
|     team: b
|     tier: c
|   name: web60
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   podSelector:
|     matchLabels:
|       example.com/stage: c
|       team: c
|       tier: b
|   policyTypes:
|   - Ingress
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata: {"name":"web60"}
> spec:
>   podSelector:
>     matchLabels: {"tier":"b","team":"c"}
>   policyTypes: ["Ingress"]
> EOF
$ kubectl apply -f alice.yaml
| networkpolicy.networking.k8s.io/web60 configured
$ cat > alice.yaml <<'EOF'
> apiVersion: "networking.k8s.io/v1"
> kind: "NetworkPolicy"
> metadata: {"name":"web60"}
> spec:
>   podSelector:
>     matchLabels: {"tier":"b","team":"c"}
>   policyTypes: ["Ingress"]
> EOF
$ kubectl apply set-last-applied -f alice.yaml
| networkpolicy.networking.k8s.io/web60 configured
$ kubectl get networkpolicy web60 -o yaml --show-managed-fields
| apiVersion: networking.k8s.io/v1
| kind: NetworkPolicy
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"web60","namespace":"default"},"spec":{"podSelector":{"matchLabels":{"team":"c","tier":"b"}},"policyTypes":["Ingress"]}}
|   creationTimestamp: "<time>"
|   generation: 7
|   labels:
|     example.com/stage: a
|   managedFields:
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:example.com/stage: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:podSelector: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl
|     operation: Update
|     time: "<time>"
|   name: web60
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   podSelector:
|     matchLabels:
|       example.com/stage: c
|       team: c
|       tier: b
|   policyTypes:
|   - Ingress
