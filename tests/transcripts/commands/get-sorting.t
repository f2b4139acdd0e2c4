# --sort-by orders numbers in names, quantities and missing fields, and fails oddly.
$ kubectl create cm web-10 --from-literal=size=1Gi && kubectl create cm web-9 --from-literal=size=200Mi && kubectl create cm b && kubectl create cm a && kubectl create deploy web --image=nginx
| configmap/web-10 created
| configmap/web-9 created
| configmap/b created
| configmap/a created
| deployment.apps/web created
$ kubectl get cm --sort-by=.metadata.name
| NAME     DATA   AGE
| a        0      <age>
| b        0      <age>
| web-10   1      <age>
| web-9    1      <age>
$ kubectl get cm --sort-by='{.data.size}' -o name
| configmap/b
| configmap/a
| configmap/web-9
| configmap/web-10
$ kubectl get cm --sort-by=data.size
| NAME     DATA   AGE
| b        0      <age>
| a        0      <age>
| web-9    1      <age>
| web-10   1      <age>
$ kubectl get cm --sort-by=.nope
! No resources found in default namespace.
$ kubectl get cm --sort-by=.nope -o name
! error: couldn't find any field with path "{.nope}" in the list of objects
? 1
$ kubectl get cm,deploy --sort-by=.metadata.name
! error: couldn't find any field with path "{.metadata.name}" in the list of objects
? 1
$ kubectl get cm b a --sort-by=.metadata.name
! error: couldn't find any field with path "{.metadata.name}" in the list of objects
? 1
$ kubectl get deploy,cm --sort-by=.metadata.name -o name
| configmap/a
| configmap/b
| deployment.apps/web
| configmap/web-10
| configmap/web-9
$ kubectl get deploy --sort-by=.nope
| NAME   READY   UP-TO-DATE   AVAILABLE   AGE
| web    0/1     0            0           <age>
