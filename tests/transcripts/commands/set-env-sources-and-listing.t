# Containers by pattern, variables from a Secret or standard input, and --list.
$ kubectl create deploy web --image=nginx --image=redis && kubectl create secret generic s --from-literal=p-w=1 --from-literal=U=2 && kubectl create cm a
| deployment.apps/web created
| secret/s created
| configmap/a created
$ kubectl set env deploy/web
$ kubectl set env cm/a A=1
! error: configmaps/a the object is not a pod or does not have a pod template: *v1.ConfigMap
? 1
$ kubectl set env deploy/web -c nope A=1
! Warning: Deployment/web does not have any containers matching "nope"
$ kubectl set env deploy/web -c 'ng*' -e B=1 A=1 A=2
| deployment.apps/web env updated
$ kubectl set env deploy/web 'A B=2'
! error: "A B" is not a valid key name: a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')
? 1
$ kubectl set env deploy/web -e A
! error: unknown environment variable: A
? 1
$ kubectl set env deploy/web A=1 A-
! error: can not both modify and remove the same environment variable in the same command
? 1
$ kubectl set env deploy/web --from=secret/s -c '*i*s'
! Warning: key p-w transferred to P_W
! Warning: Deployment/web does not have any containers matching "*i*s"
$ kubectl set env deploy/web --from=secret/s --keys=U --prefix=x_ Z=1
| deployment.apps/web env updated
$ kubectl set env deploy/web --keys=U
! error: when specifying --keys, a configmap or secret must be provided with --from
? 1
$ kubectl set env deploy/web --from=deploy/web
! error: unsupported resource specified in --from
? 1
$ printf 'Q=1 # c\n# x\nR=2\n' | kubectl set env deploy/web -e - -c nginx
| deployment.apps/web env updated
$ kubectl set env deploy/web --list
| # Deployment web, container nginx
| B=1
| A=1
| x_Z=1
| # x_U from secret s, key U
| Q=1 
| R=2
| # Deployment web, container redis
| x_Z=1
| # x_U from secret s, key U
$ kubectl set env deploy --all --list --resolve -c redis
| # Deployment web, container redis
| x_Z=1
| x_U=2
$ kubectl set env deploy/web U=plain Q- R- --dry-run=client -o json
| {
|     "kind": "Deployment",
|     "apiVersion": "apps/v1",
|     "metadata": {
|         "name": "web",
|         "namespace": "default",
|         "uid": "<uid>",
|         "resourceVersion": "<rv>",
|         "generation": 4,
|         "creationTimestamp": "<time>",
|         "labels": {
|             "app": "web"
|         }
|     },
|     "spec": {
|         "replicas": 1,
|         "selector": {
|             "matchLabels": {
|                 "app": "web"
|             }
|         },
|         "template": {
|             "metadata": {
|                 "labels": {
|                     "app": "web"
|                 }
|             },
|             "spec": {
|                 "containers": [
|                     {
|                         "name": "nginx",
|                         "image": "nginx",
|                         "env": [
|                             {
|                                 "name": "B",
|                                 "value": "1"
|                             },
|                             {
|                                 "name": "A",
|                                 "value": "1"
|                             },
|                             {
|                                 "name": "x_Z",
|                                 "value": "1"
|                             },
|                             {
|                                 "name": "x_U",
|                                 "valueFrom": {
|                                     "secretKeyRef": {
|                                         "name": "s",
|                                         "key": "U"
|                                     }
|                                 }
|                             },
|                             {
|                                 "name": "U",
|                                 "value": "plain"
|                             }
|                         ],
|                         "resources": {},
|                         "terminationMessagePath": "/dev/termination-log",
|                         "terminationMessagePolicy": "File",
|                         "imagePullPolicy": "Always"
|                     },
|                     {
|                         "name": "redis",
|                         "image": "redis",
|                         "env": [
|                             {
|                                 "name": "x_Z",
|                                 "value": "1"
|                             },
|                             {
|                                 "name": "x_U",
|                                 "valueFrom": {
|                                     "secretKeyRef": {
|                                         "name": "s",
|                                         "key": "U"
|                                     }
|                                 }
|                             },
|                             {
|                                 "name": "U",
|                                 "value": "plain"
|                             }
|                         ],
|                         "resources": {},
|                         "terminationMessagePath": "/dev/termination-log",
|                         "terminationMessagePolicy": "File",
|                         "imagePullPolicy": "Always"
|                     }
|                 ],
|                 "restartPolicy": "Always",
|                 "terminationGracePeriodSeconds": 30,
|                 "dnsPolicy": "ClusterFirst",
|                 "securityContext": {},
|                 "schedulerName": "default-scheduler"
|             }
|         },
|         "strategy": {
|             "type": "RollingUpdate",
|             "rollingUpdate": {
|                 "maxUnavailable": "25%",
|                 "maxSurge": "25%"
|             }
|         },
|         "revisionHistoryLimit": 10,
|         "progressDeadlineSeconds": 600
|     },
|     "status": {}
| }
$ kubectl set env deploy/web A- B- Q- R- x_Z- x_U- -c nginx -o jsonpath='{..containers[0]}'
| {"image":"nginx","imagePullPolicy":"Always","name":"nginx","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}
\ no newline
