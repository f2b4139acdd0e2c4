# Ownership of namespaces, jobs, claims and stateful sets, whose defaults and resets come at different moments.
$ printf 'apiVersion: v1\nkind: Namespace\nmetadata: {name: team}\nspec: {finalizers: [example.com/a]}\n' > ns.yaml
$ kubectl apply --server-side -f ns.yaml -o yaml --show-managed-fields
| apiVersion: v1
| kind: Namespace
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     kubernetes.io/metadata.name: team
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:finalizers: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: team
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   finalizers:
|   - example.com/a
|   - kubernetes
| status:
|   phase: Active
$ sed '/spec/d' ns.yaml | kubectl replace -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: Namespace
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     kubernetes.io/metadata.name: team
|   name: team
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   finalizers:
|   - example.com/a
|   - kubernetes
| status:
|   phase: Active
$ printf 'apiVersion: batch/v1\nkind: Job\nmetadata: {name: once}\nspec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}\n' > job.yaml
$ kubectl apply --server-side -f job.yaml
| job.batch/once serverside-applied
$ kubectl apply -f job.yaml -o yaml --show-managed-fields
| apiVersion: batch/v1
| kind: Job
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"once","namespace":"default"},"spec":{"template":{"spec":{"containers":[{"image":"a","name":"a"}],"restartPolicy":"Never"}}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     batch.kubernetes.io/controller-uid: <uid>
|     batch.kubernetes.io/job-name: once
|     controller-uid: <uid>
|     job-name: once
|   managedFields:
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:template:
|           f:spec:
|             f:containers:
|               k:{"name":"a"}:
|                 .: {}
|                 f:image: {}
|                 f:name: {}
|             f:restartPolicy: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: once
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   backoffLimit: 6
|   completionMode: NonIndexed
|   completions: 1
|   manualSelector: false
|   parallelism: 1
|   podReplacementPolicy: TerminatingOrFailed
|   selector:
|     matchLabels:
|       batch.kubernetes.io/controller-uid: <uid>
|   suspend: false
|   template:
|     metadata:
|       labels:
|         batch.kubernetes.io/controller-uid: <uid>
|         batch.kubernetes.io/job-name: once
|         controller-uid: <uid>
|         job-name: once
|     spec:
|       containers:
|       - image: a
|         imagePullPolicy: Always
|         name: a
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Never
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status: {}
! Warning: resource jobs/once is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ printf 'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n' > pvc.yaml
$ kubectl create -f pvc.yaml -o yaml --show-managed-fields
| apiVersion: v1
| kind: PersistentVolumeClaim
| metadata:
|   creationTimestamp: "<time>"
|   finalizers:
|   - kubernetes.io/pvc-protection
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:accessModes: {}
|         f:resources:
|           f:requests:
|             .: {}
|             f:storage: {}
|         f:volumeMode: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: data
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   accessModes:
|   - ReadWriteOnce
|   resources:
|     requests:
|       storage: 1Gi
|   volumeMode: Filesystem
| status:
|   phase: Pending
$ kubectl replace -f pvc.yaml -o yaml --show-managed-fields
| apiVersion: v1
| kind: PersistentVolumeClaim
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:accessModes: {}
|         f:resources:
|           f:requests:
|             .: {}
|             f:storage: {}
|         f:volumeMode: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: data
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   accessModes:
|   - ReadWriteOnce
|   resources:
|     requests:
|       storage: 1Gi
|   volumeMode: Filesystem
| status:
|   phase: Pending
$ printf 'apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: db}\nspec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}, volumeClaimTemplates: [{metadata: {name: d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}\n' > db.yaml
$ kubectl apply --server-side -f db.yaml
| statefulset.apps/db serverside-applied
$ kubectl apply --server-side --field-manager=other -f db.yaml
! error: Apply failed with 1 conflict: conflict with "kubectl": .spec.volumeClaimTemplates
! Please review the fields above--they currently have other managers. Here
! are the ways you can resolve this warning:
! * If you intend to manage all of these fields, please re-run the apply
!   command with the `--force-conflicts` flag.
! * If you do not intend to manage all of the fields, please edit your
!   manifest to remove references to the fields that should keep their
!   current managers.
! * You may co-own fields by updating your manifest to match the existing
!   value; in this case, you'll become the manager if the other manager(s)
!   stop managing the field (remove it from their configuration).
! See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
? 1
$ kubectl scale statefulset db --replicas=3
| statefulset.apps/db scaled
$ kubectl get statefulset db -o yaml --show-managed-fields
| apiVersion: apps/v1
| kind: StatefulSet
| metadata:
|   creationTimestamp: "<time>"
|   generation: 2
|   managedFields:
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:selector: {}
|         f:template:
|           f:metadata:
|             f:labels:
|               f:a: {}
|           f:spec:
|             f:containers:
|               k:{"name":"a"}:
|                 .: {}
|                 f:image: {}
|                 f:name: {}
|         f:volumeClaimTemplates: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: db
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   persistentVolumeClaimRetentionPolicy:
|     whenDeleted: Retain
|     whenScaled: Retain
|   podManagementPolicy: OrderedReady
|   replicas: 3
|   revisionHistoryLimit: 10
|   selector:
|     matchLabels:
|       a: b
|   serviceName: ""
|   template:
|     metadata:
|       labels:
|         a: b
|     spec:
|       containers:
|       - image: a
|         imagePullPolicy: Always
|         name: a
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
|   updateStrategy:
|     rollingUpdate:
|       partition: 0
|     type: RollingUpdate
|   volumeClaimTemplates:
|   - apiVersion: v1
|     kind: PersistentVolumeClaim
|     metadata:
|       name: d
|     spec:
|       accessModes:
|       - ReadWriteOnce
|       resources:
|         requests:
|           storage: 1Gi
|       volumeMode: Filesystem
|     status:
|       phase: Pending
| status:
|   availableReplicas: 0
|   replicas: 0
$ printf 'apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {tolerations: [{key: a, operator: Exists}], containers: [{name: a, image: a, resources: {limits: {cpu: 1}}}]}\n' > pod.yaml
$ kubectl apply --server-side -f pod.yaml
| pod/p serverside-applied
$ kubectl apply --server-side -f pod.yaml
| pod/p serverside-applied
$ kubectl patch pod p --subresource=resize -p '{"metadata":{"labels":{"a":"b"}},"spec":{"containers":[{"name":"a","image":"b","resources":{"limits":{"cpu":"2"}}}]}}'
| pod/p patched
$ kubectl get pod p -o yaml --show-managed-fields
| apiVersion: v1
| kind: Pod
| metadata:
|   creationTimestamp: "<time>"
|   generation: 2
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:containers:
|           k:{"name":"a"}:
|             .: {}
|             f:name: {}
|         f:tolerations: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:a: {}
|       f:spec:
|         f:containers:
|           k:{"name":"a"}:
|             f:image: {}
|             f:resources:
|               f:limits:
|                 f:cpu: {}
|     manager: kubectl-patch
|     operation: Update
|     subresource: resize
|     time: "<time>"
|   name: p
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   containers:
|   - image: a
|     imagePullPolicy: Always
|     name: a
|     resources:
|       limits:
|         cpu: "2"
|       requests:
|         cpu: "1"
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   dnsPolicy: ClusterFirst
|   enableServiceLinks: true
|   preemptionPolicy: PreemptLowerPriority
|   priority: 0
|   restartPolicy: Always
|   schedulerName: default-scheduler
|   securityContext: {}
|   terminationGracePeriodSeconds: 30
|   tolerations:
|   - key: a
|     operator: Exists
|   - effect: NoExecute
|     key: node.kubernetes.io/not-ready
|     operator: Exists
|     tolerationSeconds: 300
|   - effect: NoExecute
|     key: node.kubernetes.io/unreachable
|     operator: Exists
|     tolerationSeconds: 300
| status:
|   phase: Pending
|   qosClass: Burstable
