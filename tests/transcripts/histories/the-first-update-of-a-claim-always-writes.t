# A new claim is stored with no phase, so even a patch that changes nothing writes.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web21"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"2Gi"}
> EOF
$ kubectl create --save-config -f alice.yaml
| persistentvolumeclaim/web21 created
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web21"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1Gi"}
> EOF
$ kubectl apply -f carol.yaml
! The PersistentVolumeClaim "web21" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -6,7 +6,7 @@
!   "Resources": {
!    "Limits": null,
!    "Requests": {
! -   "storage": "2Gi"
! +   "storage": "1Gi"
!    }
!   },
!   "VolumeName": "",
!
? 1
$ kubectl patch persistentvolumeclaim web21 --type=json --field-manager=bob -p '[{"op":"copy","from":"/spec/resources/requests","path":"/spec/resources/requests"}]'
| persistentvolumeclaim/web21 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web21"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"2Gi"}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| persistentvolumeclaim/web21 serverside-applied
$ KUBE_EDITOR="sed -i 's/: a$/: c/'" kubectl edit persistentvolumeclaim web21 --save-config
! Edit cancelled, no changes made.
$ kubectl patch persistentvolumeclaim web21 --type=strategic -p '{"spec":{"resources":null,"accessModes":["ReadWriteOnce"]}}'
! The PersistentVolumeClaim "web21" is invalid: 
! * spec.resources[storage]: Required value
! * spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -5,9 +5,7 @@
!   "Selector": null,
!   "Resources": {
!    "Limits": null,
! -  "Requests": {
! -   "storage": "2Gi"
! -  }
! +  "Requests": null
!   },
!   "VolumeName": "",
!   "StorageClassName": null,
!
! * spec.resources.requests.storage: Forbidden: field can not be less than status.capacity
? 1
$ kubectl patch persistentvolumeclaim web21 --type=strategic -p '{"metadata":{"annotations":{"note":"two words"}}}'
| persistentvolumeclaim/web21 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata: {"name":"web21"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl diff --show-managed-fields -f alice.yaml
! The PersistentVolumeClaim "web21" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -6,7 +6,7 @@
!   "Resources": {
!    "Limits": null,
!    "Requests": {
! -   "storage": "2Gi"
! +   "storage": "1Gi"
!    }
!   },
!   "VolumeName": "",
!
? 2
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   name: "web21"
>   labels: {"tier":"a"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl apply -f alice.yaml
! The PersistentVolumeClaim "web21" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -6,7 +6,7 @@
!   "Resources": {
!    "Limits": null,
!    "Requests": {
! -   "storage": "2Gi"
! +   "storage": "1Gi"
!    }
!   },
!   "VolumeName": "",
!
? 1
$ kubectl patch persistentvolumeclaim web21 --type=strategic -p '{"spec":{"accessModes":["ReadWriteOnce"],"$retainKeys":["accessModes"]}}'
! The PersistentVolumeClaim "web21" is invalid: 
! * spec.resources[storage]: Required value
! * spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -5,9 +5,7 @@
!   "Selector": null,
!   "Resources": {
!    "Limits": null,
! -  "Requests": {
! -   "storage": "2Gi"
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
> metadata:
>   name: "web21"
>   labels: {"tier":"a"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl apply -f alice.yaml
! The PersistentVolumeClaim "web21" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -6,7 +6,7 @@
!   "Resources": {
!    "Limits": null,
!    "Requests": {
! -   "storage": "2Gi"
! +   "storage": "1Gi"
!    }
!   },
!   "VolumeName": "",
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "PersistentVolumeClaim"
> metadata:
>   name: "web21"
>   labels: {"tier":"a"}
> spec:
>   accessModes: ["ReadWriteOnce"]
>   resources:
>     requests: {"storage":"1024Mi"}
> EOF
$ kubectl apply -f alice.yaml
! The PersistentVolumeClaim "web21" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
! @@ -6,7 +6,7 @@
!   "Resources": {
!    "Limits": null,
!    "Requests": {
! -   "storage": "2Gi"
! +   "storage": "1Gi"
!    }
!   },
!   "VolumeName": "",
!
? 1
$ kubectl get persistentvolumeclaim web21 -o yaml --show-managed-fields
| apiVersion: v1
| kind: PersistentVolumeClaim
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"web21","namespace":"default"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}}}}
|     note: two words
|   creationTimestamp: "<time>"
|   finalizers:
|   - kubernetes.io/pvc-protection
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-last-applied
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
|         f:annotations:
|           f:note: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: web21
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   accessModes:
|   - ReadWriteOnce
|   resources:
|     requests:
|       storage: 2Gi
|   volumeMode: Filesystem
| status:
|   phase: Pending
