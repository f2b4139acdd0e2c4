# Well-formed managedFields in a create or an update are believed; malformed ones are ignored.
$ cat > given.yaml <<'EOF'
> apiVersion: v1
> kind: ConfigMap
> metadata:
>   name: given
>   managedFields:
>   - {manager: past, operation: Apply, apiVersion: v1, time: "2020-01-01T00:00:00Z", fieldsType: FieldsV1, fieldsV1: {"f:data": {"f:a": {}, "f:gone": {}}}}
> data: {a: one, b: one}
> EOF
$ kubectl create -f given.yaml
| configmap/given created
$ kubectl get configmap given --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| past Apply v1  <time> {"f:data":{"f:gone":{}}}
| kubectl-create Update v1  <time> {"f:data":{".":{},"f:a":{},"f:b":{}}}
$ kubectl replace -f given.yaml
| configmap/given replaced
$ kubectl get configmap given --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| past Apply v1  <time> {"f:data":{"f:a":{},"f:gone":{}}}
$ sed -e 's/operation: Apply/operation: Other/' -e 's/b: one/b: two/' given.yaml | kubectl replace -f -
| configmap/given replaced
$ kubectl get configmap given --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| past Apply v1  <time> {"f:data":{"f:a":{},"f:gone":{}}}
| kubectl-replace Update v1  <time> {"f:data":{"f:b":{}}}
$ sed -e 's/apiVersion: v1, time/apiVersion: v9, time/' given.yaml | kubectl replace -f -
| configmap/given replaced
$ kubectl get configmap given --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl-replace Update v1  <time> {"f:data":{"f:b":{}}}
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: given, uid: abc}\n' | kubectl apply --server-side -f -
! The ConfigMap "given" is invalid: metadata.uid: Invalid value: "abc": field is immutable
? 1
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: fresh, uid: abc}\n' | kubectl apply --server-side -f -
! error: Operation cannot be fulfilled on configmaps "fresh": uid mismatch: the provided object specified uid abc, and no existing object was found
! Please review the fields above--they currently have other managers. Here
! are the ways you can resolve this warning:
! * If you intend to manage all of these fields, please re-run the apply
!   command with the `--force-conflicts` flag.
! * If you do not intend to manage all of the fields, please edit your
!   manifest to remove references to the fields that should keep their
!   current managers.
! * You may co-own fields by updating your manifest to match the existing
!   value; in this case, you'll become the manager if the other manager(s)
!   stop managing the field (remove it from their configuration).
! See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
? 1
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: fresh}\n' | kubectl apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   name: fresh
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: fresh, resourceVersion: "1"}\n' | kubectl apply --server-side -f -
! error: Operation cannot be fulfilled on configmaps "fresh": the object has been modified; please apply your changes to the latest version and try again
! Please review the fields above--they currently have other managers. Here
! are the ways you can resolve this warning:
! * If you intend to manage all of these fields, please re-run the apply
!   command with the `--force-conflicts` flag.
! * If you do not intend to manage all of the fields, please edit your
!   manifest to remove references to the fields that should keep their
!   current managers.
! * You may co-own fields by updating your manifest to match the existing
!   value; in this case, you'll become the manager if the other manager(s)
!   stop managing the field (remove it from their configuration).
! See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
? 1
