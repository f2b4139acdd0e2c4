# Rules grouped by API group, and the subjects of a binding.
$ kubectl create role a
! error: at least one verb must be specified
? 1
$ kubectl create role a --verb=get
! error: at least one resource must be specified
? 1
$ kubectl create clusterrole a --verb=get
! error: one of resource or nonResourceURL must be specified
? 1
$ kubectl create role a --verb=get,foo,get --resource=pods,deploy,rs.apps/status,cm,pods/log --resource-name=x $do
| apiVersion: rbac.authorization.k8s.io/v1
| kind: Role
| metadata:
|   name: a
| rules:
| - apiGroups:
|   - ""
|   resourceNames:
|   - x
|   resources:
|   - pods
|   - configmaps
|   - pods/log
|   verbs:
|   - get
|   - foo
| - apiGroups:
|   - apps
|   resourceNames:
|   - x
|   resources:
|   - deployments
|   - replicasets/status
|   verbs:
|   - get
|   - foo
! Warning: 'foo' is not a standard resource verb
$ kubectl create role a --verb='get,*' --resource='*.apps' --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"Role","metadata":{"name":"a"},"rules":[{"apiGroups":["apps"],"resources":["*"],"verbs":["*"]}]}
$ kubectl create role a --verb=get --resource='*' --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"Role","metadata":{"name":"a"},"rules":[{"apiGroups":[""],"resources":["*"],"verbs":["get"]}]}
$ kubectl create role a --verb=get --resource=foo --dry-run=client -o jsonpath='{@}{"\n"}'
! the server doesn't have a resource type "foo"
? 1
$ kubectl create role a --verb=get --resource=foo.bar --dry-run=client -o jsonpath='{@}{"\n"}'
! the server doesn't have a resource type "foo" in group "bar"
? 1
$ kubectl create role a --verb=use --resource=pods --dry-run=client -o jsonpath='{@}{"\n"}'
! error: can not perform 'use' on 'pods' in group ''
? 1
$ kubectl create role a --verb=get --resource=pods && kubectl create role a --verb=get --resource=pods
| role.rbac.authorization.k8s.io/a created
! Error from server (AlreadyExists): roles.rbac.authorization.k8s.io "a" already exists
? 1
$ kubectl create clusterrole a --verb=get --resource=pods && kubectl create clusterrole a --verb=get --resource=pods
| clusterrole.rbac.authorization.k8s.io/a created
! Error from server (AlreadyExists): clusterroles.rbac.authorization.k8s.io "a" already exists
? 1
$ kubectl create clusterrole a --verb=get --non-resource-url=/a --resource=pods --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole","metadata":{"name":"a"},"rules":[{"apiGroups":[""],"resources":["pods"],"verbs":["get"]},{"nonResourceURLs":["/a"],"verbs":["get"]}]}
$ kubectl create clusterrole a --aggregation-rule=a=b --dry-run=client -o jsonpath='{@}{"\n"}'
| {"aggregationRule":{"clusterRoleSelectors":[{"matchLabels":{"a":"b"}}]},"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole","metadata":{"name":"a"},"rules":null}
$ kubectl create clusterrole a --verb=list --non-resource-url=/a
! error: invalid verb: 'list' for nonResourceURL
? 1
$ kubectl create rolebinding a
! error: exactly one of clusterrole or role must be specified
? 1
$ kubectl create rolebinding a --role=r --user=u --group=g --serviceaccount=n:s $do
| apiVersion: rbac.authorization.k8s.io/v1
| kind: RoleBinding
| metadata:
|   name: a
| roleRef:
|   apiGroup: rbac.authorization.k8s.io
|   kind: Role
|   name: r
| subjects:
| - apiGroup: rbac.authorization.k8s.io
|   kind: User
|   name: u
| - apiGroup: rbac.authorization.k8s.io
|   kind: Group
|   name: g
| - kind: ServiceAccount
|   name: s
|   namespace: "n"
$ kubectl create rolebinding a --role=r --serviceaccount=s
! error: serviceaccount must be <namespace>:<name>
? 1
$ kubectl create clusterrolebinding a --clusterrole=a && kubectl create clusterrolebinding a --clusterrole=a
| clusterrolebinding.rbac.authorization.k8s.io/a created
! error: failed to create clusterrolebinding: clusterrolebindings.rbac.authorization.k8s.io "a" already exists
? 1
