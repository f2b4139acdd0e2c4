# An empty list of init containers does not show in the diff of a refused Pod.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web141"
>   annotations: {"note":""}
> spec:
>   containers:
>     - {"name":"proxy","image":"proxy:2"}
>     - name: "app"
>       image: "app:1"
>       resources:
>         requests: {"memory":"64Mi"}
>       volumeMounts: []
>   securityContext: {"fsGroup":1}
> EOF
$ kubectl apply -f alice.yaml
| pod/web141 created
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web141"}
> spec:
>   containers:
>     - {"name":"proxy","image":"proxy:2"}
>     - name: "app"
>       image: "app:1"
>       resources:
>         requests: {"memory":"64Mi"}
>       volumeMounts: []
>   securityContext: {"fsGroup":1}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| pod/web141 serverside-applied
$ cat > bob.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web141"
>   labels: {"tier":"b","team":"c"}
> spec:
>   containers:
>     - {"name":"proxy","image":"proxy:2"}
>     - name: "app"
>       image: "app:1"
>       resources:
>         requests: {"memory":"64Mi"}
>       volumeMounts: []
>   securityContext: {"fsGroup":1}
>   tolerations: []
>   nodeSelector: {}
> EOF
$ kubectl apply --server-side --field-manager=bob -f bob.yaml
| pod/web141 serverside-applied
$ kubectl apply --server-side --force-conflicts -f - <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web141"}
> spec:
>   hostAliases:
>     - ip: "10.0.0.1"
>       hostnames: ["a","b"]
>   nodeSelector: {"disk":"b"}
> EOF
! The Pod "web141" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -72,7 +72,9 @@
!   "TerminationGracePeriodSeconds": 30,
!   "ActiveDeadlineSeconds": null,
!   "DNSPolicy": "ClusterFirst",
! - "NodeSelector": null,
! + "NodeSelector": {
! +  "disk": "b"
! + },
!   "ServiceAccountName": "",
!   "AutomountServiceAccountToken": null,
!   "NodeName": "",
! @@ -118,7 +120,15 @@
!     "TolerationSeconds": 300
!    }
!   ],
! - "HostAliases": null,
! + "HostAliases": [
! +  {
! +   "IP": "10.0.0.1",
! +   "Hostnames": [
! +    "a",
! +    "b"
! +   ]
! +  }
! + ],
!   "PriorityClassName": "",
!   "Priority": 0,
!   "PreemptionPolicy": "PreemptLowerPriority",
!
? 1
$ kubectl set env pod web141 A-
$ kubectl apply view-last-applied pod web141
| apiVersion: v1
| kind: Pod
| metadata:
|   name: web141
|   namespace: default
| spec:
|   containers:
|   - image: proxy:2
|     name: proxy
|   - image: app:1
|     name: app
|     resources:
|       requests:
|         memory: 64Mi
|     volumeMounts: []
|   securityContext:
|     fsGroup: 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web141"}
> spec:
>   containers:
>     - {"name":"proxy","image":"proxy:2"}
>     - name: "app"
>       image: "app:1"
>       resources:
>         requests: {"memory":"64Mi"}
>       volumeMounts: []
>   securityContext: {"fsGroup":1}
> EOF
$ kubectl apply --server-side --force-conflicts -o yaml --show-managed-fields -f alice.yaml
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Pod","metadata":{"name":"web141","namespace":"default"},"spec":{"containers":[{"image":"proxy:2","name":"proxy"},{"image":"app:1","name":"app","resources":{"requests":{"memory":"64Mi"}},"volumeMounts":[]}],"securityContext":{"fsGroup":1}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     team: c
|     tier: b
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
|       f:metadata:
|         f:labels:
|           f:team: {}
|           f:tier: {}
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|             f:resources:
|               f:requests:
|                 f:memory: {}
|           k:{"name":"proxy"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|         f:nodeSelector: {}
|         f:securityContext:
|           f:fsGroup: {}
|         f:tolerations: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|             f:resources:
|               f:requests:
|                 f:memory: {}
|           k:{"name":"proxy"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|         f:securityContext:
|           f:fsGroup: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: web141
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   containers:
|   - image: proxy:2
|     imagePullPolicy: IfNotPresent
|     name: proxy
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   - image: app:1
|     imagePullPolicy: IfNotPresent
|     name: app
|     resources:
|       requests:
|         memory: 64Mi
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   dnsPolicy: ClusterFirst
|   enableServiceLinks: true
|   preemptionPolicy: PreemptLowerPriority
|   priority: 0
|   restartPolicy: Always
|   schedulerName: default-scheduler
|   securityContext:
|     fsGroup: 1
|   terminationGracePeriodSeconds: 30
|   tolerations:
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
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web141"}
> spec:
>   containers:
>     - {"name":"app","image":"app:2"}
> EOF
$ kubectl apply set-last-applied -f alice.yaml
| pod/web141 configured
$ kubectl patch pod web141 --type=strategic -p '{"metadata":{"annotations":{"note":"two words"}},"spec":{"serviceAccountName":"b","volumes":[]}}'
! The Pod "web141" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -73,7 +73,7 @@
!   "ActiveDeadlineSeconds": null,
!   "DNSPolicy": "ClusterFirst",
!   "NodeSelector": null,
! - "ServiceAccountName": "",
! + "ServiceAccountName": "b",
!   "AutomountServiceAccountToken": null,
!   "NodeName": "",
!   "SecurityContext": {
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web141"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:2"
>       ports:
>         - {"containerPort":443}
>   initContainers: []
> EOF
$ kubectl apply -f alice.yaml
! The Pod "web141" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -39,7 +39,15 @@
!     "Command": null,
!     "Args": null,
!     "WorkingDir": "",
! -   "Ports": null,
! +   "Ports": [
! +    {
! +     "Name": "",
! +     "HostPort": 0,
! +     "ContainerPort": 443,
! +     "Protocol": "TCP",
! +     "HostIP": ""
! +    }
! +   ],
!     "EnvFrom": null,
!     "Env": null,
!     "Resources": {
!
? 1
$ kubectl get pod web141 -o yaml --show-managed-fields
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Pod","metadata":{"name":"web141","namespace":"default"},"spec":{"containers":[{"image":"app:2","name":"app"}]}}
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     team: c
|     tier: b
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:team: {}
|           f:tier: {}
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|             f:resources:
|               f:requests:
|                 f:memory: {}
|           k:{"name":"proxy"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|         f:nodeSelector: {}
|         f:securityContext:
|           f:fsGroup: {}
|         f:tolerations: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|             f:resources:
|               f:requests:
|                 f:memory: {}
|           k:{"name":"proxy"}:
|             .: {}
|             f:image: {}
|             f:name: {}
|         f:securityContext:
|           f:fsGroup: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl
|     operation: Update
|     time: "<time>"
|   name: web141
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   containers:
|   - image: proxy:2
|     imagePullPolicy: IfNotPresent
|     name: proxy
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   - image: app:1
|     imagePullPolicy: IfNotPresent
|     name: app
|     resources:
|       requests:
|         memory: 64Mi
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   dnsPolicy: ClusterFirst
|   enableServiceLinks: true
|   preemptionPolicy: PreemptLowerPriority
|   priority: 0
|   restartPolicy: Always
|   schedulerName: default-scheduler
|   securityContext:
|     fsGroup: 1
|   terminationGracePeriodSeconds: 30
|   tolerations:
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
