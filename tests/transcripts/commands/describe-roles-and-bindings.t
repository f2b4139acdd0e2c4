# Rules are listed one resource a row.
$ kubectl create role r --verb=get,list --resource=pods,deploy,deploy/scale && kubectl create clusterrole c --verb=get --resource=cm --resource-name=b --resource-name=a --non-resource-url=/healthz
| role.rbac.authorization.k8s.io/r created
| clusterrole.rbac.authorization.k8s.io/c created
$ echo '{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: many}, rules: [{apiGroups: [""], resources: [secrets, pods], verbs: [get]}, {apiGroups: [apps, ""], resources: [pods], verbs: [list, get]}, {apiGroups: [batch], resources: [jobs], verbs: [create]}]}' | kubectl create -f -
| role.rbac.authorization.k8s.io/many created
$ kubectl describe role
| Name:         many
| Labels:       <none>
| Annotations:  <none>
| PolicyRule:
|   Resources   Non-Resource URLs  Resource Names  Verbs
|   ---------   -----------------  --------------  -----
|   jobs.batch  []                 []              [create]
|   pods        []                 []              [get list]
|   secrets     []                 []              [get]
|   pods.apps   []                 []              [list get]
|
|
| Name:         r
| Labels:       <none>
| Annotations:  <none>
| PolicyRule:
|   Resources               Non-Resource URLs  Resource Names  Verbs
|   ---------               -----------------  --------------  -----
|   pods                    []                 []              [get list]
|   deployments.apps/scale  []                 []              [get list]
|   deployments.apps        []                 []              [get list]
$ kubectl describe clusterrole c
| Name:         c
| Labels:       <none>
| Annotations:  <none>
| PolicyRule:
|   Resources   Non-Resource URLs  Resource Names  Verbs
|   ---------   -----------------  --------------  -----
|               [/healthz]         []              [get]
|   configmaps  []                 [a]             [get]
|   configmaps  []                 [b]             [get]
$ kubectl create rolebinding b --role=r --user=ana --serviceaccount=default:robot && kubectl describe rolebinding b
| rolebinding.rbac.authorization.k8s.io/b created
| Name:         b
| Labels:       <none>
| Annotations:  <none>
| Role:
|   Kind:  Role
|   Name:  r
| Subjects:
|   Kind            Name   Namespace
|   ----            ----   ---------
|   User            ana    
|   ServiceAccount  robot  default
