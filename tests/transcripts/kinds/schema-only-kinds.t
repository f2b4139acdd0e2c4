# Kinds that have only their schema still merge and track owners as the real ones do.
$ cat > hook.yaml <<'EOF'
> apiVersion: admissionregistration.k8s.io/v1
> kind: ValidatingWebhookConfiguration
> metadata: {name: policy}
> webhooks:
> - name: a.example.com
>   admissionReviewVersions: [v1]
>   sideEffects: None
>   clientConfig: {service: {name: hook, namespace: default, port: 443}}
> EOF
$ k apply --server-side -f hook.yaml
| validatingwebhookconfiguration.admissionregistration.k8s.io/policy serverside-applied
$ k patch validatingwebhookconfiguration policy --field-manager=injector -p '{"webhooks":[{"name":"a.example.com","clientConfig":{"caBundle":"Y2E="}}]}'
| validatingwebhookconfiguration.admissionregistration.k8s.io/policy patched
$ k apply --server-side -f hook.yaml -o jsonpath='{.webhooks[0].clientConfig}'
| {"caBundle":"Y2E=","service":{"name":"hook","namespace":"default","port":443}}
\ no newline
$ sed 's/{service/{caBundle: Cg==, service/' hook.yaml | k apply --server-side -f - 2>&1 | head -1
| error: Apply failed with 1 conflict: conflict with "injector" using admissionregistration.k8s.io/v1: .webhooks[name="a.example.com"].clientConfig.caBundle
$ sed 's/Validating/Mutating/' hook.yaml | k apply -f -
| mutatingwebhookconfiguration.admissionregistration.k8s.io/policy created
$ echo '{"apiVersion":"node.k8s.io/v1","kind":"RuntimeClass","metadata":{"name":"safe"},"handler":"runsc"}' | k apply -f - -o yaml --show-managed-fields
| apiVersion: node.k8s.io/v1
| handler: runsc
| kind: RuntimeClass
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"node.k8s.io/v1","handler":"runsc","kind":"RuntimeClass","metadata":{"annotations":{},"name":"safe"}}
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: node.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:handler: {}
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: safe
|   resourceVersion: "<rv>"
|   uid: <uid>
$ k run p --image=nginx --overrides='{"spec":{"runtimeClassName":"safe"}}'
| pod/p created
$ k describe runtimeclass safe | grep -v -e 'Creation Timestamp' -e 'Resource Version'
| Name:         safe
| Namespace:    
| Labels:       <none>
| Annotations:  <none>
| API Version:  node.k8s.io/v1
| Handler:      runsc
| Kind:         RuntimeClass
| Metadata:
|   UID:                 <uid>
| Events:                <none>
$ cat > slice.yaml <<'EOF'
> apiVersion: discovery.k8s.io/v1
> kind: EndpointSlice
> metadata: {name: db}
> addressType: IPv4
> endpoints: [{addresses: [192.0.2.1]}]
> ports: [{name: sql, port: 5432, protocol: TCP}]
> EOF
$ k apply -f slice.yaml
| endpointslice.discovery.k8s.io/db created
$ k patch endpointslice db -p '{"endpoints":[{"addresses":["192.0.2.2"]}]}' -o jsonpath='{.endpoints}'
| [{"addresses":["192.0.2.2"],"conditions":{}}]
\ no newline
