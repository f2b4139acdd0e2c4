# Listing, dry runs, local files, versions and operands in the wrong order.
$ kubectl create cm a && kubectl create deploy web --image=nginx && kubectl create deploy local --image=x $do > d.yaml
| configmap/a created
| deployment.apps/web created
$ kubectl label
! error: one or more resources must be specified as <resource> <name> or <resource>/<name>
? 1
$ kubectl label cm a=b
! error: resource(s) were provided, but no name was specified
? 1
$ kubectl label cm a a=b c
! error: all resources must be specified before label changes: c
? 1
$ kubectl label cm a a=b=c
! error: invalid label spec: a=b=c
? 1
$ kubectl label cm a 'a=b c'
! error: invalid label value: "a=b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
? 1
$ kubectl label cm a a=b --list
| a=b
$ kubectl label cm,deploy --all --list
| Listing labels for ConfigMap./a:
| Listing labels for Deployment.apps/web:
|  app=web
$ kubectl label cm a a- --dry-run=client
| configmap/a labeled (dry run)
$ kubectl label cm a a- --dry-run=server
| label "a" not found.
| configmap/a labeled (server dry run)
$ kubectl label cm a a=c --resource-version=1
! Error from server (Conflict): Operation cannot be fulfilled on configmaps "a": the object has been modified; please apply your changes to the latest version and try again
? 1
$ kubectl label cm --all a=c --resource-version=1
! error: --resource-version may only be used with a single resource
? 1
$ kubectl label cm nope a q=1 long=aaaaaaaaaaaa
| configmap/a labeled
! Error from server (NotFound): configmaps "nope" not found
? 1
$ kubectl label cm a r=1 long-
| configmap/a unlabeled
$ kubectl label cm a r- --overwrite
| configmap/a labeled
$ kubectl label cm a q- -o yaml
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   labels: {}
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ kubectl label -f d.yaml --local a=b -o yaml
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   labels:
|     a: b
|     app: local
|   name: local
| spec:
|   replicas: 1
|   selector:
|     matchLabels:
|       app: local
|   strategy: {}
|   template:
|     metadata:
|       labels:
|         app: local
|     spec:
|       containers:
|       - image: x
|         name: x
|         resources: {}
| status: {}
$ kubectl label cm a --local a=b
! error: can only use local files by -f pod.yaml or --filename=pod.json when --local=true is set
? 1
$ kubectl annotate cm a --local a=b
! error: can only use local files by -f rsrc.yaml or --filename=rsrc.json when --local=true is set
? 1
$ kubectl annotate --local a=b
! error: one or more files must be specified as -f rsrc.yaml or --filename=rsrc.json
? 1
$ kubectl annotate deploy web a=1 a-
! error: can not both modify and remove the following annotation(s) in the same command: a
? 1
$ kubectl annotate deploy web kubernetes.io/change-cause=1 && kubectl annotate deploy web kubernetes.io/change-cause=2
| deployment.apps/web annotated
| deployment.apps/web annotated
$ kubectl annotate deploy web x=1 && kubectl get deploy web -o jsonpath='{.metadata.annotations}'
| deployment.apps/web annotated
| {"kubernetes.io/change-cause":"2","x":"1"}
\ no newline
$ kubectl label deploy web x=1 && kubectl get deploy web -o jsonpath='{.metadata.annotations}'
| deployment.apps/web labeled
| {"kubernetes.io/change-cause":"2","x":"1"}
\ no newline
$ kubectl label deploy -A --all y=1 -o name
| deployment.apps/web
$ kubectl create cm full --from-literal=a=1
| configmap/full created
$ kubectl label cm full z=1 -o jsonpath='{.metadata.managedFields[*].manager}'
| kubectl-create
\ no newline
$ kubectl annotate cm full z=1 -o jsonpath='{.metadata.managedFields[*].manager}'
| kubectl-create kubectl-label kubectl-annotate
\ no newline
