# Defaults, faults and the immutable source of a PersistentVolume.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: PersistentVolume, metadata: {name: b}, spec: {persistentVolumeReclaimPolicy: x, volumeMode: x}}
> EOF
! The PersistentVolume "b" is invalid: 
! * spec.accessModes: Required value
! * spec.capacity: Required value
! * spec.capacity: Unsupported value: null: supported values: "storage"
! * spec.persistentVolumeReclaimPolicy: Unsupported value: "x": supported values: "Delete", "Recycle", "Retain"
! * spec: Required value: must specify a volume type
! * spec.volumeMode: Unsupported value: "x": supported values: "Block", "Filesystem"
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: PersistentVolume, metadata: {name: b}, spec: {accessModes: [ReadWriteOncePod, ReadWriteMany], capacity: {storage: 0}, local: {path: /a/..}, csi: {driver: a}}}
> EOF
! The PersistentVolume "b" is invalid: 
! * spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes
! * spec.capacity[storage]: Invalid value: "0": must be greater than zero
! * spec.local.path: Invalid value: "/a/..": must not contain '..'
! * spec.nodeAffinity: Required value: Local volume requires node affinity
! * spec.csi: Forbidden: may not specify more than 1 volume type
? 1
$ k create -o yaml --show-managed-fields -f - <<'EOF'
> apiVersion: v1
> kind: PersistentVolume
> metadata: {name: a}
> spec: {accessModes: [ReadWriteMany, ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}, persistentVolumeReclaimPolicy: Recycle}
> EOF
| apiVersion: v1
| kind: PersistentVolume
| metadata:
|   creationTimestamp: "<time>"
|   finalizers:
|   - kubernetes.io/pv-protection
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:accessModes: {}
|         f:capacity:
|           .: {}
|           f:storage: {}
|         f:hostPath:
|           .: {}
|           f:path: {}
|           f:type: {}
|         f:persistentVolumeReclaimPolicy: {}
|         f:volumeMode: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: a
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   accessModes:
|   - ReadWriteMany
|   - ReadWriteOnce
|   capacity:
|     storage: 1Gi
|   hostPath:
|     path: /a
|     type: ""
|   persistentVolumeReclaimPolicy: Recycle
|   volumeMode: Filesystem
| status:
|   lastPhaseTransitionTime: "<time>"
|   phase: Pending
! Warning: spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.
$ k patch pv a -p '{"spec":{"hostPath":null,"nfs":{"server":"a","path":"/b"},"volumeMode":"Block"}}'
! The PersistentVolume "a" is invalid: 
! * spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
! @@ -1,12 +1,13 @@
!  {
!   "GCEPersistentDisk": null,
!   "AWSElasticBlockStore": null,
! - "HostPath": {
! -  "Path": "/a",
! -  "Type": ""
! + "HostPath": null,
! + "Glusterfs": null,
! + "NFS": {
! +  "Server": "a",
! +  "Path": "/b",
! +  "ReadOnly": false
!   },
! - "Glusterfs": null,
! - "NFS": null,
!   "RBD": null,
!   "Quobyte": null,
!   "ISCSI": null,
!
! * volumeMode: Invalid value: "Block": field is immutable
? 1
$ k get pv -o wide
| NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS    CLAIM   STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE   VOLUMEMODE
| a      1Gi        RWO,RWX        Recycle          Pending                          <unset>                          <age>   Filesystem
