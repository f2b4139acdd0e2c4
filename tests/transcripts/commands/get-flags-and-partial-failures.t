# Headings, kinds, subresources and objects that are missing.
$ kubectl create cm a && kubectl create deploy web --image=nginx --replicas=3
| configmap/a created
| deployment.apps/web created
$ kubectl get
! You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.
!
! error: Required resource not specified.
! Use "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).
! See 'kubectl get -h' for help and examples
? 1
$ kubectl get cm --show-kind
| NAME          DATA   AGE
| configmap/a   0      <age>
$ kubectl get cm,deploy,pods --no-headers | sed -E 's/ +[0-9]+s$//'
| configmap/a   0
| deployment.apps/web   0/3   0     0
$ kubectl get cm,pods
| NAME          DATA   AGE
| configmap/a   0      <age>
$ kubectl get pods,jobs
! No resources found in default namespace.
$ kubectl get pods,ns -l a=b
! No resources found
$ kubectl get ns,deploy -A
| NAME                        STATUS   AGE
| namespace/default           Active   <age>
| namespace/kube-node-lease   Active   <age>
| namespace/kube-public       Active   <age>
| namespace/kube-system       Active   <age>
|
| NAMESPACE   NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
| default     deployment.apps/web   0/3     0            0           <age>
$ kubectl get deploy web --subresource=scale
| NAME   DESIRED   AVAILABLE   AGE
| web    3         0           <age>
$ kubectl get deploy web --subresource=scale -o yaml
| apiVersion: autoscaling/v1
| kind: Scale
| metadata:
|   creationTimestamp: "<time>"
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   replicas: 3
| status:
|   replicas: 0
|   selector: app=web
$ kubectl get deploy web --subresource=status -o wide
| NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES   SELECTOR
| web    0/3     0            0           <age>   nginx        nginx    app=web
$ kubectl get cm a --subresource=scale
! Error from server (NotFound): the server could not find the requested resource
? 1
$ kubectl get cm nope -o yaml
! Error from server (NotFound): configmaps "nope" not found
? 1
$ kubectl get cm nope other -o json
| {
|     "apiVersion": "v1",
|     "items": [],
|     "kind": "List",
|     "metadata": {
|         "resourceVersion": ""
|     }
| }
! Error from server (NotFound): configmaps "nope" not found
! Error from server (NotFound): configmaps "other" not found
? 1
$ kubectl get cm nope a -o name --ignore-not-found
| configmap/a
$ kubectl get pods -o yaml --ignore-not-found
$ kubectl get cm/a deploy/nope
| NAME   DATA   AGE
| a      0      <age>
! Error from server (NotFound): deployments.apps "nope" not found
? 1
$ kubectl get cm/a deploy/web cm/a
| NAME          DATA   AGE
| configmap/a   0      <age>
|
| NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
| deployment.apps/web   0/3     0            0           <age>
|
| NAME          DATA   AGE
| configmap/a   0      <age>
$ kubectl get cm nope -n nope
! Error from server (NotFound): namespaces "nope" not found
? 1
$ kubectl get cm nope -o yml
! Error from server (NotFound): configmaps "nope" not found
? 1
$ kubectl get cm -o json --show-labels
! error: --show-labels option cannot be used with json printer
? 1
$ kubectl get cm -o custom-columns
! error: custom-columns format specified but no custom columns given
? 1
$ kubectl get cm -o 'custom-columns=A:.a[,B:'
| A     B
! error: unterminated array
? 1
$ kubectl get cm -o 'custom-columns=A:{.a}{.b}'
! error: unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'
? 1
$ printf 'NAME  KIND\nmetadata.name .kind\n' > c.txt && kubectl get cm -o custom-columns-file=c.txt
| NAME   KIND
| a      ConfigMap
$ kubectl get deploy -o wide -L app --show-labels -A
| NAMESPACE   NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES   SELECTOR   APP   LABELS
| default     web    0/3     0            0           <age>   nginx        nginx    app=web    web   app=web
$ kubectl get deploy.apps,deployments.v1.apps,Deployment -o name
| deployment.apps/web
$ kubectl get cm a --server-print --chunk-size=1
| NAME   DATA   AGE
| a      0      <age>
