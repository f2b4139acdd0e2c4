# Names, saved configuration and refusals of the workload generators.
$ kubectl create deploy --image=x
! error: exactly one NAME is required, got 0
! See 'kubectl create deployment -h' for help and examples
? 1
$ kubectl create deploy a b --image=x
! error: exactly one NAME is required, got 2
! See 'kubectl create deployment -h' for help and examples
? 1
$ kubectl create deploy a --image=x --image=y -- a
! error: cannot specify multiple --image options and command
? 1
$ kubectl create deploy a --image=x -n nope
! error: failed to create deployment: namespaces "nope" not found
? 1
$ kubectl create deploy a --image=x --port=0 --replicas=0 --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"labels":{"app":"a"},"name":"a"},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"a"}},"strategy":{},"template":{"metadata":{"labels":{"app":"a"}},"spec":{"containers":[{"image":"x","name":"x","ports":[{"containerPort":0}],"resources":{}}]}}},"status":{}}
$ kubectl create deploy a --image=x --save-config -n default -o json
| {
|     "kind": "Deployment",
|     "apiVersion": "apps/v1",
|     "metadata": {
|         "name": "a",
|         "namespace": "default",
|         "uid": "<uid>",
|         "resourceVersion": "<rv>",
|         "generation": 1,
|         "creationTimestamp": "<time>",
|         "labels": {
|             "app": "a"
|         },
|         "annotations": {
|             "kubectl.kubernetes.io/last-applied-configuration": "{\"kind\":\"Deployment\",\"apiVersion\":\"apps/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"default\",\"labels\":{\"app\":\"a\"}},\"spec\":{\"replicas\":1,\"selector\":{\"matchLabels\":{\"app\":\"a\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"a\"}},\"spec\":{\"containers\":[{\"name\":\"x\",\"image\":\"x\",\"resources\":{}}]}},\"strategy\":{}},\"status\":{}}\n"
|         }
|     },
|     "spec": {
|         "replicas": 1,
|         "selector": {
|             "matchLabels": {
|                 "app": "a"
|             }
|         },
|         "template": {
|             "metadata": {
|                 "labels": {
|                     "app": "a"
|                 }
|             },
|             "spec": {
|                 "containers": [
|                     {
|                         "name": "x",
|                         "image": "x",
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
$ kubectl create deploy a --image=x --dry-run=client -o yaml | kubectl apply -f -
| deployment.apps/a configured
$ kubectl create deploy b --image=x --field-manager=me -o jsonpath='{.metadata.managedFields[*].manager}'
| me
\ no newline
$ kubectl create job a --from=cj/x
! Error from server (NotFound): cronjobs.batch "x" not found
? 1
$ kubectl create job a --from=deploy/a
! error: unknown object type *v1.Deployment
? 1
$ kubectl create job a --from=a
! error: the server doesn't have a resource type "a"
? 1
$ kubectl create job a --from=cj/x -- a
! error: cannot specify --from and command
? 1
$ kubectl create cj a
! error: required flag(s) "image", "schedule" not set
? 1
$ kubectl create cj a --image=x --schedule=x
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "x": expected exactly 5 fields, found 1: [x]
? 1
$ kubectl create cj a --image=x --schedule=@daily --dry-run=server -o json
| {
|     "kind": "CronJob",
|     "apiVersion": "batch/v1",
|     "metadata": {
|         "name": "a",
|         "namespace": "default",
|         "uid": "<uid>",
|         "generation": 1,
|         "creationTimestamp": "<time>"
|     },
|     "spec": {
|         "schedule": "@daily",
|         "concurrencyPolicy": "Allow",
|         "suspend": false,
|         "jobTemplate": {
|             "metadata": {
|                 "name": "a"
|             },
|             "spec": {
|                 "template": {
|                     "metadata": {},
|                     "spec": {
|                         "containers": [
|                             {
|                                 "name": "a",
|                                 "image": "x",
|                                 "resources": {},
|                                 "terminationMessagePath": "/dev/termination-log",
|                                 "terminationMessagePolicy": "File",
|                                 "imagePullPolicy": "Always"
|                             }
|                         ],
|                         "restartPolicy": "OnFailure",
|                         "terminationGracePeriodSeconds": 30,
|                         "dnsPolicy": "ClusterFirst",
|                         "securityContext": {},
|                         "schedulerName": "default-scheduler"
|                     }
|                 }
|             }
|         },
|         "successfulJobsHistoryLimit": 3,
|         "failedJobsHistoryLimit": 1
|     },
|     "status": {}
| }
$ kubectl create cj a --image=x --schedule=@daily && kubectl create job a --from=cronjob/a && kubectl create job a --from=cronjob/a
| cronjob.batch/a created
| job.batch/a created
! error: failed to create job: jobs.batch "a" already exists
? 1
