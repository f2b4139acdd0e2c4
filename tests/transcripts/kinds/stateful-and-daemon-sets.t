# Defaults, the template generation, and what may not change.
$ cat > sets.yaml <<'EOF'
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   selector: {matchLabels: {app: db}}
>   updateStrategy: {type: RollingUpdate}
>   template:
>     metadata: {labels: {app: db}}
>     spec: {containers: [{name: db, image: db, volumeMounts: [{name: data, mountPath: /data}]}]}
>   volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
> ---
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: agent}
> spec:
>   selector: {matchLabels: {app: agent}}
>   template:
>     metadata: {labels: {app: agent}}
>     spec: {nodeSelector: {a: b}, containers: [{name: agent, image: agent}]}
> EOF
$ k apply -f sets.yaml
| statefulset.apps/db created
| daemonset.apps/agent created
$ k apply -f sets.yaml
| statefulset.apps/db configured
| daemonset.apps/agent unchanged
$ k set image daemonset agent agent=new
| daemonset.apps/agent image updated
$ k patch daemonset agent -p '{"metadata":{"annotations":{"deprecated.daemonset.template.generation":"9"}},"spec":{"updateStrategy":{"type":"OnDelete"}}}'
| daemonset.apps/agent patched
$ k patch statefulset db -p '{"spec":{"serviceName":"a"}}'
! The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
? 1
$ k patch statefulset db -p '{"spec":{"revisionHistoryLimit":-1,"updateStrategy":{"rollingUpdate":{"maxUnavailable":2}}}}'
| statefulset.apps/db patched
! Warning: spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended
$ k get -f sets.yaml -o yaml --show-managed-fields
| apiVersion: v1
| items:
| - apiVersion: apps/v1
|   kind: StatefulSet
|   metadata:
|     annotations:
|       kubectl.kubernetes.io/last-applied-configuration: |
|         {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"db"}},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"db","name":"db","volumeMounts":[{"mountPath":"/data","name":"data"}]}]}},"updateStrategy":{"type":"RollingUpdate"},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
|     creationTimestamp: "<time>"
|     generation: 2
|     managedFields:
|     - apiVersion: apps/v1
|       fieldsType: FieldsV1
|       fieldsV1:
|         f:metadata:
|           f:annotations:
|             .: {}
|             f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:spec:
|           f:persistentVolumeClaimRetentionPolicy:
|             .: {}
|             f:whenDeleted: {}
|             f:whenScaled: {}
|           f:podManagementPolicy: {}
|           f:replicas: {}
|           f:selector: {}
|           f:template:
|             f:metadata:
|               f:labels:
|                 .: {}
|                 f:app: {}
|             f:spec:
|               f:containers:
|                 k:{"name":"db"}:
|                   .: {}
|                   f:image: {}
|                   f:imagePullPolicy: {}
|                   f:name: {}
|                   f:resources: {}
|                   f:terminationMessagePath: {}
|                   f:terminationMessagePolicy: {}
|                   f:volumeMounts:
|                     .: {}
|                     k:{"mountPath":"/data"}:
|                       .: {}
|                       f:mountPath: {}
|                       f:name: {}
|               f:dnsPolicy: {}
|               f:restartPolicy: {}
|               f:schedulerName: {}
|               f:securityContext: {}
|               f:terminationGracePeriodSeconds: {}
|           f:updateStrategy:
|             f:type: {}
|           f:volumeClaimTemplates: {}
|       manager: kubectl-client-side-apply
|       operation: Update
|       time: "<time>"
|     - apiVersion: apps/v1
|       fieldsType: FieldsV1
|       fieldsV1:
|         f:spec:
|           f:revisionHistoryLimit: {}
|           f:updateStrategy:
|             f:rollingUpdate:
|               .: {}
|               f:maxUnavailable: {}
|               f:partition: {}
|       manager: kubectl-patch
|       operation: Update
|       time: "<time>"
|     name: db
|     namespace: default
|     resourceVersion: "<rv>"
|     uid: <uid>
|   spec:
|     persistentVolumeClaimRetentionPolicy:
|       whenDeleted: Retain
|       whenScaled: Retain
|     podManagementPolicy: OrderedReady
|     replicas: 1
|     revisionHistoryLimit: -1
|     selector:
|       matchLabels:
|         app: db
|     serviceName: ""
|     template:
|       metadata:
|         labels:
|           app: db
|       spec:
|         containers:
|         - image: db
|           imagePullPolicy: Always
|           name: db
|           resources: {}
|           terminationMessagePath: /dev/termination-log
|           terminationMessagePolicy: File
|           volumeMounts:
|           - mountPath: /data
|             name: data
|         dnsPolicy: ClusterFirst
|         restartPolicy: Always
|         schedulerName: default-scheduler
|         securityContext: {}
|         terminationGracePeriodSeconds: 30
|     updateStrategy:
|       rollingUpdate:
|         partition: 0
|       type: RollingUpdate
|     volumeClaimTemplates:
|     - apiVersion: v1
|       kind: PersistentVolumeClaim
|       metadata:
|         name: data
|       spec:
|         accessModes:
|         - ReadWriteOnce
|         resources:
|           requests:
|             storage: 1Gi
|         volumeMode: Filesystem
|       status:
|         phase: Pending
|   status:
|     availableReplicas: 0
|     replicas: 0
| - apiVersion: apps/v1
|   kind: DaemonSet
|   metadata:
|     annotations:
|       deprecated.daemonset.template.generation: "2"
|       kubectl.kubernetes.io/last-applied-configuration: |
|         {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"agent","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"image":"agent","name":"agent"}],"nodeSelector":{"a":"b"}}}}}
|     creationTimestamp: "<time>"
|     generation: 3
|     managedFields:
|     - apiVersion: apps/v1
|       fieldsType: FieldsV1
|       fieldsV1:
|         f:metadata:
|           f:annotations:
|             .: {}
|             f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:spec:
|           f:revisionHistoryLimit: {}
|           f:selector: {}
|           f:template:
|             f:metadata:
|               f:labels:
|                 .: {}
|                 f:app: {}
|             f:spec:
|               f:containers:
|                 k:{"name":"agent"}:
|                   .: {}
|                   f:imagePullPolicy: {}
|                   f:name: {}
|                   f:resources: {}
|                   f:terminationMessagePath: {}
|                   f:terminationMessagePolicy: {}
|               f:dnsPolicy: {}
|               f:nodeSelector: {}
|               f:restartPolicy: {}
|               f:schedulerName: {}
|               f:securityContext: {}
|               f:terminationGracePeriodSeconds: {}
|           f:updateStrategy:
|             f:rollingUpdate:
|               .: {}
|               f:maxSurge: {}
|               f:maxUnavailable: {}
|       manager: kubectl-client-side-apply
|       operation: Update
|       time: "<time>"
|     - apiVersion: apps/v1
|       fieldsType: FieldsV1
|       fieldsV1:
|         f:spec:
|           f:template:
|             f:spec:
|               f:containers:
|                 k:{"name":"agent"}:
|                   f:image: {}
|       manager: kubectl-set
|       operation: Update
|       time: "<time>"
|     - apiVersion: apps/v1
|       fieldsType: FieldsV1
|       fieldsV1:
|         f:metadata:
|           f:annotations:
|             f:deprecated.daemonset.template.generation: {}
|         f:spec:
|           f:updateStrategy:
|             f:type: {}
|       manager: kubectl-patch
|       operation: Update
|       time: "<time>"
|     name: agent
|     namespace: default
|     resourceVersion: "<rv>"
|     uid: <uid>
|   spec:
|     revisionHistoryLimit: 10
|     selector:
|       matchLabels:
|         app: agent
|     template:
|       metadata:
|         labels:
|           app: agent
|       spec:
|         containers:
|         - image: new
|           imagePullPolicy: Always
|           name: agent
|           resources: {}
|           terminationMessagePath: /dev/termination-log
|           terminationMessagePolicy: File
|         dnsPolicy: ClusterFirst
|         nodeSelector:
|           a: b
|         restartPolicy: Always
|         schedulerName: default-scheduler
|         securityContext: {}
|         terminationGracePeriodSeconds: 30
|     updateStrategy:
|       rollingUpdate:
|         maxSurge: 0
|         maxUnavailable: 1
|       type: OnDelete
|   status:
|     currentNumberScheduled: 0
|     desiredNumberScheduled: 0
|     numberMisscheduled: 0
|     numberReady: 0
| kind: List
| metadata:
|   resourceVersion: ""
$ k get -f sets.yaml -o wide
| NAME                  READY   AGE   CONTAINERS   IMAGES
| statefulset.apps/db   0/1     <age>   db           db
|
| NAME                   DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE   CONTAINERS   IMAGES   SELECTOR
| daemonset.apps/agent   0         0         0       0            0           a=b             <age>   agent        new      app=agent
