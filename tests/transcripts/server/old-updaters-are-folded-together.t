# An object keeps ten updaters; the oldest become ancient-changes.
$ kubectl create configmap busy --from-literal=first=1
| configmap/busy created
$ kubectl label configmap busy a=1 --field-manager=a
| configmap/busy labeled
$ kubectl label configmap busy b=1 --field-manager=b
| configmap/busy labeled
$ kubectl label configmap busy c=1 --field-manager=c
| configmap/busy labeled
$ kubectl label configmap busy d=1 --field-manager=d
| configmap/busy labeled
$ kubectl label configmap busy e=1 --field-manager=e
| configmap/busy labeled
$ kubectl label configmap busy f=1 --field-manager=f
| configmap/busy labeled
$ kubectl label configmap busy g=1 --field-manager=g
| configmap/busy labeled
$ kubectl label configmap busy h=1 --field-manager=h
| configmap/busy labeled
$ kubectl label configmap busy i=1 --field-manager=i
| configmap/busy labeled
$ kubectl label configmap busy j=1 --field-manager=j
| configmap/busy labeled
$ kubectl get configmap busy --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| ancient-changes Update v1  <time> {"f:data":{".":{},"f:first":{}},"f:metadata":{"f:labels":{".":{},"f:a":{}}}}
| b Update v1  <time> {"f:metadata":{"f:labels":{"f:b":{}}}}
| c Update v1  <time> {"f:metadata":{"f:labels":{"f:c":{}}}}
| d Update v1  <time> {"f:metadata":{"f:labels":{"f:d":{}}}}
| e Update v1  <time> {"f:metadata":{"f:labels":{"f:e":{}}}}
| f Update v1  <time> {"f:metadata":{"f:labels":{"f:f":{}}}}
| g Update v1  <time> {"f:metadata":{"f:labels":{"f:g":{}}}}
| h Update v1  <time> {"f:metadata":{"f:labels":{"f:h":{}}}}
| i Update v1  <time> {"f:metadata":{"f:labels":{"f:i":{}}}}
| j Update v1  <time> {"f:metadata":{"f:labels":{"f:j":{}}}}
$ kubectl label configmap busy k=1 --field-manager=k
| configmap/busy labeled
$ kubectl get configmap busy --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| ancient-changes Update v1  <time> {"f:data":{".":{},"f:first":{}},"f:metadata":{"f:labels":{".":{},"f:a":{},"f:b":{}}}}
| c Update v1  <time> {"f:metadata":{"f:labels":{"f:c":{}}}}
| d Update v1  <time> {"f:metadata":{"f:labels":{"f:d":{}}}}
| e Update v1  <time> {"f:metadata":{"f:labels":{"f:e":{}}}}
| f Update v1  <time> {"f:metadata":{"f:labels":{"f:f":{}}}}
| g Update v1  <time> {"f:metadata":{"f:labels":{"f:g":{}}}}
| h Update v1  <time> {"f:metadata":{"f:labels":{"f:h":{}}}}
| i Update v1  <time> {"f:metadata":{"f:labels":{"f:i":{}}}}
| j Update v1  <time> {"f:metadata":{"f:labels":{"f:j":{}}}}
| k Update v1  <time> {"f:metadata":{"f:labels":{"f:k":{}}}}
