# diff sorts its objects, masks a Secret's values and stops at the first error.
$ printf 'apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {same: a, changed: b, gone: c}\n---\napiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n' > all.yaml
$ kubectl diff -f all.yaml
| diff -u -N /tmp/LIVE-<n>/v1.Namespace..shop /tmp/MERGED-<n>/v1.Namespace..shop
| --- /tmp/LIVE-<n>/v1.Namespace..shop
| +++ /tmp/MERGED-<n>/v1.Namespace..shop
| @@ -0,0 +1,13 @@
| +apiVersion: v1
| +kind: Namespace
| +metadata:
| +  creationTimestamp: "<time>"
| +  labels:
| +    kubernetes.io/metadata.name: shop
| +  name: shop
| +  uid: <uid>
| +spec:
| +  finalizers:
| +  - kubernetes
| +status:
| +  phase: Active
| diff -u -N /tmp/LIVE-<n>/v1.Secret.default.s /tmp/MERGED-<n>/v1.Secret.default.s
| --- /tmp/LIVE-<n>/v1.Secret.default.s
| +++ /tmp/MERGED-<n>/v1.Secret.default.s
| @@ -1 +1,12 @@
| -null
| +apiVersion: v1
| +data:
| +  changed: '***'
| +  gone: '***'
| +  same: '***'
| +kind: Secret
| +metadata:
| +  creationTimestamp: "<time>"
| +  name: s
| +  namespace: default
| +  uid: <uid>
| +type: Opaque
? 1
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {same: YQ==, changed: Yg==, gone: Yw==}}' > s.yaml && kubectl apply -f s.yaml
| secret/s created
$ sed -e 's/Yg==/ZA==/' -e 's/gone/new/' s.yaml | kubectl diff -f -
| diff -u -N /tmp/LIVE-<n>/v1.Secret.default.s /tmp/MERGED-<n>/v1.Secret.default.s
| --- /tmp/LIVE-<n>/v1.Secret.default.s
| +++ /tmp/MERGED-<n>/v1.Secret.default.s
| @@ -1,7 +1,7 @@
|  apiVersion: v1
|  data:
| -  changed: '*** (before)'
| -  gone: '***'
| +  changed: '*** (after)'
| +  new: '***'
|    same: '***'
|  kind: Secret
|  metadata:
? 1
$ sed 's/Yg==/ZA==/' s.yaml | kubectl diff -f - --show-managed-fields --field-manager=ci
| diff -u -N /tmp/LIVE-<n>/v1.Secret.default.s /tmp/MERGED-<n>/v1.Secret.default.s
| --- /tmp/LIVE-<n>/v1.Secret.default.s
| +++ /tmp/MERGED-<n>/v1.Secret.default.s
| @@ -1,6 +1,6 @@
|  apiVersion: v1
|  data:
| -  changed: '*** (before)'
| +  changed: '*** (after)'
|    gone: '***'
|    same: '***'
|  kind: Secret
| @@ -15,7 +15,6 @@
|      fieldsV1:
|        f:data:
|          .: {}
| -        f:changed: {}
|          f:gone: {}
|          f:same: {}
|        f:metadata:
| @@ -26,6 +25,14 @@
|      manager: kubectl-client-side-apply
|      operation: Update
|      time: "<time>"
| +  - apiVersion: v1
| +    fieldsType: FieldsV1
| +    fieldsV1:
| +      f:data:
| +        f:changed: {}
| +    manager: ci
| +    operation: Update
| +    time: "<time>"
|    name: s
|    namespace: default
|    resourceVersion: "<rv>"
? 1
$ sed 's/Yg==/ZA==/' s.yaml | kubectl diff -f - --server-side --field-manager=ci
! W<log> Object (/v1, Kind=Secret: s) keeps changing, diffing without lock
! Error from server (Conflict): Apply failed with 1 conflict: conflict with "kubectl-client-side-apply" using v1: .data.changed
? 2
$ sed 's/Yg==/ZA==/' s.yaml | kubectl diff -f - --server-side --field-manager=ci --force-conflicts
| diff -u -N /tmp/LIVE-<n>/v1.Secret.default.s /tmp/MERGED-<n>/v1.Secret.default.s
| --- /tmp/LIVE-<n>/v1.Secret.default.s
| +++ /tmp/MERGED-<n>/v1.Secret.default.s
| @@ -1,6 +1,6 @@
|  apiVersion: v1
|  data:
| -  changed: '*** (before)'
| +  changed: '*** (after)'
|    gone: '***'
|    same: '***'
|  kind: Secret
? 1
$ kubectl diff -f s.yaml --force-conflicts
! error: --force-conflicts only works with --server-side
? 2
$ kubectl diff s.yaml
! error: Unexpected args: [s.yaml]
! See 'kubectl diff -h' for help and examples
? 2
$ kubectl diff
! error: must specify one of -f and -k
? 2
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: A}\n---\napiVersion: v1\nkind: Foo\n' | kubectl diff -f -
! The ConfigMap "A" is invalid: metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
? 2
$ printf 'apiVersion: v1\nkind: Foo\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: A}\n' | kubectl diff -f -
! error: resource mapping not found for name: "" namespace: "" from "STDIN": no matches for kind "Foo" in version "v1"
! ensure CRDs are installed first
? 2
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: gone}}' | kubectl diff -f -
! Error from server (NotFound): namespaces "gone" not found
? 2
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-}}' | kubectl diff -f -
! error: resource name may not be empty
? 2
$ echo '{kind: ConfigMap}' | kubectl diff -f -
! error: resource name may not be empty
? 2
