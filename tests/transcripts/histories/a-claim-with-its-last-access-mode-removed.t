# The diff of a refused claim shows an emptied list as [].
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   labels: {"tier":"c","example.com/stage":"b"}
>   name: "web85"
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1Gi"}
> EOF
$ kubectl apply -f alice.yaml
| persistentvolumeclaim/web85 created
$ kubectl patch persistentvolumeclaim web85 --type=strategic -p '{"spec":{"accessModes":["ReadWriteOnce"]}}'
| persistentvolumeclaim/web85 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   labels: {"tier":"c","example.com/stage":"b"}
>   name: "web85"
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1Gi"}
> EOF
$ kubectl apply --server-side -f alice.yaml
| persistentvolumeclaim/web85 serverside-applied
$ kubectl apply --server-side -f - <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web85"}
> spec:
>   accessModes: ["ReadWriteOnce"]
> EOF
! The PersistentVolumeClaim "web85" is invalid: 
! * spec.resources[storage]: Required value
! * spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -5,9 +5,7 @@
!   "Selector": null,
!   "Resources": {
!    "Limits": null,
! -  "Requests": {
! -   "storage": "1Gi"
! -  }
! +  "Requests": null
!   },
!   "VolumeName": "",
!   "StorageClassName": null,
!
! * spec.resources.requests.storage: Forbidden: field can not be less than status.capacity
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web85"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1Gi"}
> EOF
$ kubectl apply --server-side -f alice.yaml
| persistentvolumeclaim/web85 serverside-applied
$ kubectl patch persistentvolumeclaim web85 --type=json -p '[{"op":"replace","path":"/spec/resources/requests/storage","value":"1Gi"}]'
| persistentvolumeclaim/web85 patched (no change)
$ kubectl annotate persistentvolumeclaim web85 note=c --overwrite
| persistentvolumeclaim/web85 annotated
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web85"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1Gi"}
> EOF
$ kubectl apply --server-side --field-manager=alice -f alice.yaml
| persistentvolumeclaim/web85 serverside-applied
$ kubectl patch persistentvolumeclaim web85 --type=json -p '[{"op":"add","path":"/metadata/labels","value":{"tier":"a"}}]'
| persistentvolumeclaim/web85 patched
$ kubectl patch persistentvolumeclaim web85 --type=json -p '[{"op":"remove","path":"/spec/accessModes/0"}]'
! The PersistentVolumeClaim "web85" is invalid: 
! * spec.accessModes: Required value: at least 1 access mode is required
! * spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -1,7 +1,5 @@
!  {
! - "AccessModes": [
! -  "ReadWriteOnce"
! - ],
! + "AccessModes": [],
!   "Selector": null,
!   "Resources": {
!    "Limits": null,
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   name: "web85"
>   annotations: {"example.com/ticket":"two words"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| persistentvolumeclaim/web85 serverside-applied
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   name: "web85"
>   annotations: {"example.com/ticket":"two words"}
>   labels: {"team":"a","example.com/stage":"a"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl replace -f alice.yaml
| persistentvolumeclaim/web85 replaced
$ cat > bob.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   name: "web85"
>   labels: {"team":"a","example.com/stage":"a"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl replace -f bob.yaml
| persistentvolumeclaim/web85 replaced
$ kubectl get persistentvolumeclaim web85 -o yaml --show-managed-fields
| apiVersion: v1
| kind: PersistentVolumeClaim
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     example.com/stage: a
|     team: a
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:accessModes: {}
|     manager: alice
|     operation: Apply
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:accessModes: {}
|         f:resources:
|           f:requests:
|             f:storage: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:example.com/stage: {}
|           f:team: {}
|     manager: kubectl-replace
|     operation: Update
|     time: "<time>"
|   name: web85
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
