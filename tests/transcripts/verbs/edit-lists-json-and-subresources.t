# edit opens several objects as a List, and can open JSON or a subresource.
$ kubectl create configmap a --from-literal=mode=slow && kubectl create configmap b --from-literal=size=big
| configmap/a created
| configmap/b created
$ KUBE_EDITOR=cat kubectl edit cm
| # Please edit the object below. Lines beginning with a '#' will be ignored,
| # and an empty file will abort the edit. If an error occurs while saving this file will be
| # reopened with the relevant failures.
| #
| apiVersion: v1
| items:
| - apiVersion: v1
|   data:
|     mode: slow
|   kind: ConfigMap
|   metadata:
|     creationTimestamp: "<time>"
|     name: a
|     namespace: default
|     resourceVersion: "<rv>"
|     uid: <uid>
| - apiVersion: v1
|   data:
|     size: big
|   kind: ConfigMap
|   metadata:
|     creationTimestamp: "<time>"
|     name: b
|     namespace: default
|     resourceVersion: "<rv>"
|     uid: <uid>
| kind: List
| metadata: {}
! Edit cancelled, no changes made.
$ KUBE_EDITOR="sed -i 's/slow/fast/'" kubectl edit cm a b
| configmap/a edited
| configmap/b skipped
$ KUBE_EDITOR=cat kubectl edit cm a -o json
| {
|     "apiVersion": "v1",
|     "data": {
|         "mode": "fast"
|     },
|     "kind": "ConfigMap",
|     "metadata": {
|         "creationTimestamp": "<time>",
|         "name": "a",
|         "namespace": "default",
|         "resourceVersion": "<rv>",
|         "uid": "<uid>"
|     }
| }
! Edit cancelled, no changes made.
$ KUBE_EDITOR=cat kubectl edit cm a --show-managed-fields
| # Please edit the object below. Lines beginning with a '#' will be ignored,
| # and an empty file will abort the edit. If an error occurs while saving this file will be
| # reopened with the relevant failures.
| #
| apiVersion: v1
| data:
|   mode: fast
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
! Edit cancelled, no changes made.
$ KUBE_EDITOR="sed -i 's/fast/idle/'" kubectl edit cm a -o json
| {
|     "apiVersion": "v1",
|     "data": {
|         "mode": "idle"
|     },
|     "kind": "ConfigMap",
|     "metadata": {
|         "creationTimestamp": "<time>",
|         "name": "a",
|         "namespace": "default",
|         "resourceVersion": "<rv>",
|         "uid": "<uid>"
|     }
| }
$ KUBE_EDITOR="sed -i 's/idle/busy/'" kubectl edit cm a --record --output-patch
| Patch: {"data":{"mode":"busy"},"metadata":{"annotations":{"kubernetes.io/change-cause":"kubectl edit cm a --record=true --output-patch=true"}}}
| configmap/a edited
! Flag --record has been deprecated, --record will be removed in the future
$ KUBE_EDITOR="sed -i 's/busy/calm/'" kubectl edit cm a --windows-line-endings --output-patch
| Patch: {"data":{"mode":"calm"}}
| configmap/a edited
$ kubectl edit cm a -o name
! error: unable to match a printer suitable for the output format "name", allowed formats are: json,yaml
? 1
$ kubectl edit secrets
! error: edit cancelled, no objects found
? 1
$ kubectl apply edit-last-applied cm a
! error: no last-applied-configuration annotation found on resources, to create the annotation, use command `kubectl apply set-last-applied --create-annotation`
? 1
$ kubectl create deployment web --image=nginx --save-config
| deployment.apps/web created
$ KUBE_EDITOR="sed -i 's/^  replicas: 1/  replicas: 4/'" kubectl edit deploy web --subresource=scale --output-patch
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i 's/^status: {}/status: {replicas: 2}/'" kubectl edit deploy web --subresource=status --output-patch
| Patch: {"status":{"replicas":2}}
| deployment.apps/web edited
$ KUBE_EDITOR="sed -i 's/image: nginx/image: httpd/'" kubectl edit deploy web --output-patch
| Patch: {"spec":{"template":{"spec":{"$setElementOrder/containers":[{"name":"nginx"}],"containers":[{"image":"httpd","name":"nginx"}]}}}}
| deployment.apps/web edited
$ KUBE_EDITOR=cat kubectl apply edit-last-applied deploy web
| # Please edit the 'last-applied-configuration' annotations below.
| # Lines beginning with a '#' will be ignored, and an empty file will abort the edit.
| #
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   labels:
|     app: web
|   name: web
| spec:
|   replicas: 1
|   selector:
|     matchLabels:
|       app: web
|   strategy: {}
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - image: nginx
|         name: nginx
|         resources: {}
| status: {}
! Edit cancelled, no changes made.
$ KUBE_EDITOR="sed -i '/replicas/d'" kubectl apply edit-last-applied deploy web
| deployment.apps/web edited
$ kubectl apply view-last-applied deploy web -o json
| {
|   "apiVersion": "apps/v1",
|   "kind": "Deployment",
|   "metadata": {
|     "labels": {
|       "app": "web"
|     },
|     "name": "web",
|     "namespace": "default"
|   },
|   "spec": {
|     "selector": {
|       "matchLabels": {
|         "app": "web"
|       }
|     },
|     "strategy": {},
|     "template": {
|       "metadata": {
|         "labels": {
|           "app": "web"
|         }
|       },
|       "spec": {
|         "containers": [
|           {
|             "image": "nginx",
|             "name": "nginx",
|             "resources": {}
|           }
|         ]
|       }
|     }
|   },
|   "status": {}
| }
