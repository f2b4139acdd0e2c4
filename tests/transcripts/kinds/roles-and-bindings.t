# Faults in rules and subjects, and the role that a binding cannot change.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: b}, rules: [{}, {verbs: [get], nonResourceURLs: [/a], resources: [a]}]}
> EOF
! The Role "b" is invalid: 
! * rules[0].verbs: Required value: verbs must contain at least one value
! * rules[0].apiGroups: Required value: resource rules must supply at least one api group
! * rules[0].resources: Required value: resource rules must supply at least one resource
! * rules[1].nonResourceURLs: Invalid value: ["/a"]: namespaced rules cannot apply to non-resource URLs
! * rules[1].nonResourceURLs: Invalid value: ["/a"]: rules cannot apply to both regular resources and non-resource URLs
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: b}, roleRef: {kind: Role, name: a/b}, subjects: [{kind: x}, {kind: ServiceAccount, name: A, apiGroup: x}]}
> EOF
! The ClusterRoleBinding "b" is invalid: 
! * roleRef.kind: Unsupported value: "Role": supported values: "ClusterRole"
! * roleRef.name: Invalid value: "a/b": may not contain '/'
! * subjects[0].name: Required value
! * subjects[0].kind: Unsupported value: "x": supported values: "ServiceAccount", "User", "Group"
! * subjects[1].name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * subjects[1].apiGroup: Unsupported value: "x": supported values: ""
! * subjects[1].namespace: Required value
? 1
$ k create role a --verb=get --resource=pods
| role.rbac.authorization.k8s.io/a created
$ k create rolebinding a --role=a --user=ana --user=bo --group=dev --serviceaccount=default:a
| rolebinding.rbac.authorization.k8s.io/a created
$ k patch rolebinding a -p '{"roleRef":{"name":"b"}}'
! The RoleBinding "a" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"b"}: cannot change roleRef
? 1
$ k get roles,rolebindings -o wide
| NAME                               CREATED AT
| role.rbac.authorization.k8s.io/a   <time>
|
| NAME                                      ROLE     AGE   USERS     GROUPS   SERVICEACCOUNTS
| rolebinding.rbac.authorization.k8s.io/a   Role/a   <age>   ana, bo   dev      default/a
