# Finalizers and PUT on Leases and RuntimeClasses.
$ echo '{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"name":"E_","finalizers":["a"]}}' | k create -f -
! The Lease "E_" is invalid: metadata.name: Invalid value: "E_": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
? 1
$ echo '{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"name":"e","finalizers":["a"]},"spec":{"strategy":"x"}}' | k create -f - -o yaml --show-managed-fields
| apiVersion: coordination.k8s.io/v1
| kind: Lease
| metadata:
|   creationTimestamp: "<time>"
|   finalizers:
|   - a
|   managedFields:
|   - apiVersion: coordination.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:finalizers:
|           .: {}
|           v:"a": {}
|       f:spec:
|         f:strategy: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: e
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec: {}
$ echo '{"apiVersion":"node.k8s.io/v1","kind":"RuntimeClass","metadata":{"name":"f"},"handler":"a"}' > r.json; k replace -f r.json
| runtimeclass.node.k8s.io/f replaced
$ k replace -f r.json
| runtimeclass.node.k8s.io/f replaced
$ echo '{"apiVersion":"discovery.k8s.io/v1","kind":"EndpointSlice","metadata":{"name":"f"},"addressType":"IPv4"}' | k replace -f -
! Error from server (NotFound): error when replacing "STDIN": endpointslices.discovery.k8s.io "f" not found
? 1
$ echo '{"apiVersion":"admissionregistration.k8s.io/v1","kind":"MutatingWebhookConfiguration","metadata":{"name":"f"}}' | k replace -f -
! Error from server (NotFound): error when replacing "STDIN": mutatingwebhookconfigurations.admissionregistration.k8s.io "f" not found
? 1
