# A default StorageClass, and the ways in which a claim may change.
$ k create -f - <<'EOF'
> apiVersion: storage.k8s.io/v1
> kind: StorageClass
> metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
> provisioner: example.com/disk
> ---
> apiVersion: v1
> kind: PersistentVolumeClaim
> metadata: {name: data}
> spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, dataSource: {kind: PersistentVolumeClaim, name: b}}
> EOF
| storageclass.storage.k8s.io/fast created
| persistentvolumeclaim/data created
$ k get pvc data -o yaml --show-managed-fields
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
|         f:dataSource: {}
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
|   dataSource:
|     apiGroup: null
|     kind: PersistentVolumeClaim
|     name: b
|   dataSourceRef:
|     apiGroup: null
|     kind: PersistentVolumeClaim
|     name: b
|   resources:
|     requests:
|       storage: 2Gi
|   storageClassName: fast
|   volumeMode: Filesystem
| status:
|   phase: Pending
$ k patch pvc data -p '{"spec":{"volumeName":"disk"}}'
| persistentvolumeclaim/data patched
$ k patch pvc data --subresource=status -p '{"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"2Gi"}}}'
| persistentvolumeclaim/data patched
$ k patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"1Gi"}}}}'
! The PersistentVolumeClaim "data" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than status.capacity
? 1
$ k patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"3Gi"}}}}'
! Error from server (Forbidden): persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize
? 1
$ k patch storageclass fast -p '{"allowVolumeExpansion":true}'
| storageclass.storage.k8s.io/fast patched
$ k patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"3Gi"}}}}'
| persistentvolumeclaim/data patched
$ k patch pvc data -p '{"spec":{"volumeMode":"Block"}}'
! The PersistentVolumeClaim "data" is invalid: 
! * spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -11,7 +11,7 @@
!   },
!   "VolumeName": "disk",
!   "StorageClassName": "fast",
! - "VolumeMode": "Filesystem",
! + "VolumeMode": "Block",
!   "DataSource": {
!    "APIGroup": null,
!    "Kind": "PersistentVolumeClaim",
!
! * volumeMode: Invalid value: "Block": field is immutable
? 1
$ k patch storageclass fast -p '{"provisioner":"b","parameters":{"a":"b"},"reclaimPolicy":"Retain","volumeBindingMode":"WaitForFirstConsumer"}'
! The StorageClass "fast" is invalid: 
! * parameters: Forbidden: updates to parameters are forbidden.
! * provisioner: Forbidden: updates to provisioner are forbidden.
! * reclaimPolicy: Forbidden: updates to reclaimPolicy are forbidden.
! * volumeBindingMode: Invalid value: "WaitForFirstConsumer": field is immutable
? 1
$ k get storageclass
| NAME             PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE   ALLOWVOLUMEEXPANSION   AGE
| fast (default)   example.com/disk   Delete          Immediate           true                   <age>
$ k get pvc -o wide
| NAME   STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE   VOLUMEMODE
| data   Bound    disk     2Gi        RWO            fast           <unset>                 <age>   Filesystem
