# An explicit empty map shows as {} in the diff of a refused Pod.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web45"
>   labels: {"tier":"c","example.com/stage":"c"}
> spec:
>   containers:
>     - {"name":"proxy","image":"proxy:2"}
>     - name: "app"
>       image: "app:2"
>       args: ["--b","--c"]
>       resources:
>         limits: {"memory":"1Gi"}
>   nodeSelector: {"disk":"b"}
> EOF
$ kubectl create --save-config -f alice.yaml
| pod/web45 created
$ kubectl patch pod web45 --type=strategic --field-manager=operator -p '{"spec":{"containers":[{"name":"app","image":"app:1"}]}}'
| pod/web45 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web45"}
> spec:
>   containers:
>     - {"name":"proxy","image":"proxy:2"}
>     - name: "app"
>       image: "app:2"
>       args: ["--b","--c"]
>       resources:
>         limits: {"memory":"1Gi"}
>   nodeSelector: {}
>   securityContext: {}
> EOF
$ kubectl apply --server-side -f alice.yaml
! error: Apply failed with 1 conflict: conflict with "operator" using v1: .spec.containers[name="app"].image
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
$ kubectl patch pod web45 --type=strategic -p '{"metadata":{"annotations":{"example.com/ticket":"two words"}},"spec":{"containers":[{"name":"app","image":null,"args":["--c"],"env":[{"name":"A","value":""},{"name":"D","value":"d"}],"ports":[],"volumeMounts":[{"name":"data","mountPath":"/data"}]},{"$patch":"replace"}],"tolerations":[]}}'
! The Pod "web45" is invalid: 
! * spec.containers[0].image: Required value
! * spec.containers[0].volumeMounts[0].name: Not found: "data"
! * spec.containers: Forbidden: pod updates may not add or remove containers
? 1
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web45"
>   annotations: {}
> spec:
>   containers:
>     - {"name":"app","image":"app:2"}
>   nodeSelector: {}
>   securityContext: {}
> EOF
$ kubectl apply --server-side --field-manager=carol --force-conflicts -f carol.yaml
! The Pod "web45" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -77,9 +77,7 @@
!   "TerminationGracePeriodSeconds": 30,
!   "ActiveDeadlineSeconds": null,
!   "DNSPolicy": "ClusterFirst",
! - "NodeSelector": {
! -  "disk": "b"
! - },
! + "NodeSelector": {},
!   "ServiceAccountName": "",
!   "AutomountServiceAccountToken": null,
!   "NodeName": "",
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web45"}
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy"
>       resources:
>         limits: {"cpu":2,"memory":"1Gi"}
>       imagePullPolicy: "Always"
>       securityContext:
>         capabilities:
>           add: ["NET_ADMIN","CHOWN"]
>     - name: "app"
>       image: "app:2"
>       resources: {}
>       livenessProbe:
>         httpGet: {"port":"http"}
>       args: ["--b"]
>   initContainers:
>     - name: "setup"
>       image: "setup:1"
>       env:
>         - {"name":"A","value":"2"}
>         - {"name":"B","value":"1"}
>         - {"name":"C","value":"2"}
>         - name: "D"
>           valueFrom:
>             fieldRef: {"fieldPath":"metadata.name"}
>         - {"name":"A","value":"again"}
>       imagePullPolicy: "Always"
>       securityContext:
>         capabilities:
>           add: ["NET_ADMIN","CHOWN"]
> EOF
$ kubectl apply set-last-applied --create-annotation -f alice.yaml
| pod/web45 configured
$ kubectl patch pod web45 --type=json -p '[{"op":"replace","path":"/spec/containers/0/resources/requests","value":{}}]'
| pod/web45 patched (no change)
$ kubectl patch pod web45 --type=merge -p '{"spec":{"nodeSelector":{"zone":"a"},"containers":[{"name":"proxy","env":[{"name":"A","value":"2"},{"name":"C","value":"1"},{"name":"D"}]},{"name":"app","image":"app:2","resources":{"requests":{},"limits":{"memory":null}}}]}}'
! The Pod "web45" is invalid: 
! * spec.containers[0].image: Required value
! * spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -10,7 +10,23 @@
!     "WorkingDir": "",
!     "Ports": null,
!     "EnvFrom": null,
! -   "Env": null,
! +   "Env": [
! +    {
! +     "Name": "A",
! +     "Value": "2",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "C",
! +     "Value": "1",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "D",
! +     "Value": "",
! +     "ValueFrom": null
! +    }
! +   ],
!     "Resources": {
!      "Limits": null,
!      "Requests": null,
! @@ -37,21 +53,14 @@
!     "Name": "app",
!     "Image": "app:1",
!     "Command": null,
! -   "Args": [
! -    "--b",
! -    "--c"
! -   ],
! +   "Args": null,
!     "WorkingDir": "",
!     "Ports": null,
!     "EnvFrom": null,
!     "Env": null,
!     "Resources": {
! -    "Limits": {
! -     "memory": "1Gi"
! -    },
! -    "Requests": {
! -     "memory": "1Gi"
! -    },
! +    "Limits": {},
! +    "Requests": {},
!      "Claims": null
!     },
!     "ResizePolicy": null,
! @@ -78,7 +87,8 @@
!   "ActiveDeadlineSeconds": null,
!   "DNSPolicy": "ClusterFirst",
!   "NodeSelector": {
! -  "disk": "b"
! +  "disk": "b",
! +  "zone": "a"
!   },
!   "ServiceAccountName": "",
!   "AutomountServiceAccountToken": null,
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web45"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:1"
>       env:
>         - {"name":"B","value":"1"}
>     - name: "logs"
>       image: "logs:1"
>       args: ["--a","--c"]
>   initContainers:
>     - name: "setup"
>       image: "setup:1"
>       env:
>         - {"name":"A","value":"2"}
>         - {"name":"B","value":"1"}
>         - {"name":"C","value":"2"}
>         - name: "D"
>           valueFrom:
>             fieldRef: {"fieldPath":"metadata.name"}
>         - {"name":"A","value":"again"}
>       imagePullPolicy: "Always"
>       securityContext:
>         capabilities:
>           add: ["NET_ADMIN","CHOWN"]
> EOF
$ kubectl apply --server-side -f alice.yaml
! Error from server: failed to create typed patch object (default/web45; /v1, Kind=Pod): .spec.initContainers[name="setup"].env: duplicate entries for key [name="A"]
? 1
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web45"}
> spec:
>   containers:
>     - {"name":"app","image":"app:2"}
>   nodeSelector: {}
>   securityContext: {}
> EOF
$ kubectl replace -f carol.yaml
! The Pod "web45" is invalid: spec.containers: Forbidden: pod updates may not add or remove containers
? 1
$ kubectl get pod web45 -o yaml --show-managed-fields
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Pod","metadata":{"name":"web45","namespace":"default"},"spec":{"containers":[{"image":"proxy","imagePullPolicy":"Always","name":"proxy","resources":{"limits":{"cpu":2,"memory":"1Gi"}},"securityContext":{"capabilities":{"add":["NET_ADMIN","CHOWN"]}}},{"args":["--b"],"image":"app:2","livenessProbe":{"httpGet":{"port":"http"}},"name":"app","resources":{}}],"initContainers":[{"env":[{"name":"A","value":"2"},{"name":"B","value":"1"},{"name":"C","value":"2"},{"name":"D","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}},{"name":"A","value":"again"}],"image":"setup:1","imagePullPolicy":"Always","name":"setup","securityContext":{"capabilities":{"add":["NET_ADMIN","CHOWN"]}}}]}}
|   creationTimestamp: "<time>"
|   generation: 2
|   labels:
|     example.com/stage: c
|     tier: c
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations: {}
|         f:labels:
|           .: {}
|           f:example.com/stage: {}
|           f:tier: {}
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:args: {}
|             f:imagePullPolicy: {}
|             f:name: {}
|             f:resources:
|               .: {}
|               f:limits:
|                 .: {}
|                 f:memory: {}
|               f:requests:
|                 .: {}
|                 f:memory: {}
|             f:terminationMessagePath: {}
|             f:terminationMessagePolicy: {}
|           k:{"name":"proxy"}:
|             .: {}
|             f:image: {}
|             f:imagePullPolicy: {}
|             f:name: {}
|             f:resources: {}
|             f:terminationMessagePath: {}
|             f:terminationMessagePolicy: {}
|         f:dnsPolicy: {}
|         f:enableServiceLinks: {}
|         f:nodeSelector: {}
|         f:restartPolicy: {}
|         f:schedulerName: {}
|         f:securityContext: {}
|         f:terminationGracePeriodSeconds: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             f:image: {}
|     manager: operator
|     operation: Update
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
|   name: web45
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
|   - args:
|     - --b
|     - --c
|     image: app:1
|     imagePullPolicy: IfNotPresent
|     name: app
|     resources:
|       limits:
|         memory: 1Gi
|       requests:
|         memory: 1Gi
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   dnsPolicy: ClusterFirst
|   enableServiceLinks: true
|   nodeSelector:
|     disk: b
|   preemptionPolicy: PreemptLowerPriority
|   priority: 0
|   restartPolicy: Always
|   schedulerName: default-scheduler
|   securityContext: {}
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
