# A refused Pod update prints the longest common block as context.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   annotations: {"note":""}
>   name: "web13"
> spec:
>   containers:
>     - name: "app"
>       image: "app:1"
>       env:
>         - {"name":"C","value":"1"}
>         - {"name":"A","value":"2"}
>       readinessProbe:
>         tcpSocket: {"port":80}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl apply -f alice.yaml
| pod/web13 created
$ kubectl patch pod web13 --type=strategic --field-manager=bob -p '{"spec":{"containers":[{"name":"app","ports":[{"name":"http","$patch":"delete"},{"containerPort":443}]}],"volumes":[]}}'
! The Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -45,7 +45,15 @@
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
!     "Env": [
!      {
!
? 1
$ kubectl set env pod web13 B=c
! error: failed to patch env update to pod template: Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -56,6 +56,11 @@
!      {
!       "Name": "A",
!       "Value": "2",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "B",
! +     "Value": "c",
!       "ValueFrom": null
!      }
!     ],
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web13"
>   annotations: {"note":"","example.com/ticket":"two words"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:2"
>       env:
>         - {"name":"C","value":"1"}
>         - {"name":"A","value":"2"}
>       readinessProbe:
>         tcpSocket: {"port":80}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| pod/web13 serverside-applied
$ kubectl annotate pod web13 note=b --overwrite
| pod/web13 annotated
$ kubectl patch pod web13 --type=merge -p '{"spec":{"volumes":null,"hostAliases":[]}}'
! The Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -1,42 +1,5 @@
!  {
! - "Volumes": [
! -  {
! -   "Name": "conf",
! -   "HostPath": null,
! -   "EmptyDir": {
! -    "Medium": "",
! -    "SizeLimit": null
! -   },
! -   "GCEPersistentDisk": null,
! -   "AWSElasticBlockStore": null,
! -   "GitRepo": null,
! -   "Secret": null,
! -   "NFS": null,
! -   "ISCSI": null,
! -   "Glusterfs": null,
! -   "PersistentVolumeClaim": null,
! -   "RBD": null,
! -   "Quobyte": null,
! -   "FlexVolume": null,
! -   "Cinder": null,
! -   "CephFS": null,
! -   "Flocker": null,
! -   "DownwardAPI": null,
! -   "FC": null,
! -   "AzureFile": null,
! -   "ConfigMap": null,
! -   "VsphereVolume": null,
! -   "AzureDisk": null,
! -   "PhotonPersistentDisk": null,
! -   "Projected": null,
! -   "PortworxVolume": null,
! -   "ScaleIO": null,
! -   "StorageOS": null,
! -   "CSI": null,
! -   "Ephemeral": null,
! -   "Image": null
! -  }
! - ],
! + "Volumes": null,
!   "InitContainers": null,
!   "Containers": [
!    {
! @@ -147,7 +110,7 @@
!     "TolerationSeconds": 300
!    }
!   ],
! - "HostAliases": null,
! + "HostAliases": [],
!   "PriorityClassName": "",
!   "Priority": 0,
!   "PreemptionPolicy": "PreemptLowerPriority",
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web13"
>   annotations: {"note":"","example.com/ticket":"two words"}
>   labels: {"team":"c","example.com/stage":"c"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:2"
>       env:
>         - {"name":"C","value":"1"}
>         - {"name":"A","value":"2"}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl apply -f alice.yaml
! The Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -70,21 +70,7 @@
!     "VolumeMounts": null,
!     "VolumeDevices": null,
!     "LivenessProbe": null,
! -   "ReadinessProbe": {
! -    "Exec": null,
! -    "HTTPGet": null,
! -    "TCPSocket": {
! -     "Port": 80,
! -     "Host": ""
! -    },
! -    "GRPC": null,
! -    "InitialDelaySeconds": 0,
! -    "TimeoutSeconds": 1,
! -    "PeriodSeconds": 10,
! -    "SuccessThreshold": 1,
! -    "FailureThreshold": 3,
! -    "TerminationGracePeriodSeconds": null
! -   },
! +   "ReadinessProbe": null,
!     "StartupProbe": null,
!     "Lifecycle": null,
!     "TerminationMessagePath": "/dev/termination-log",
!
? 1
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web13"
>   labels: {"team":"c","example.com/stage":"c"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:2"
>       env:
>         - {"name":"C","value":"2"}
>         - {"name":"A","value":"2"}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl apply -f carol.yaml
! The Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -50,7 +50,7 @@
!     "Env": [
!      {
!       "Name": "C",
! -     "Value": "1",
! +     "Value": "2",
!       "ValueFrom": null
!      },
!      {
! @@ -70,21 +70,7 @@
!     "VolumeMounts": null,
!     "VolumeDevices": null,
!     "LivenessProbe": null,
! -   "ReadinessProbe": {
! -    "Exec": null,
! -    "HTTPGet": null,
! -    "TCPSocket": {
! -     "Port": 80,
! -     "Host": ""
! -    },
! -    "GRPC": null,
! -    "InitialDelaySeconds": 0,
! -    "TimeoutSeconds": 1,
! -    "PeriodSeconds": 10,
! -    "SuccessThreshold": 1,
! -    "FailureThreshold": 3,
! -    "TerminationGracePeriodSeconds": null
! -   },
! +   "ReadinessProbe": null,
!     "StartupProbe": null,
!     "Lifecycle": null,
!     "TerminationMessagePath": "/dev/termination-log",
!
? 1
$ kubectl set image pod web13 app=app:b
| pod/web13 image updated
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web13"
>   annotations: {"note":"","example.com/ticket":"two words"}
>   labels: {"team":"c","example.com/stage":"c"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:2"
>       env:
>         - {"name":"C","value":"1"}
>         - {"name":"A","value":"2"}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl apply -f alice.yaml
! The Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -70,21 +70,7 @@
!     "VolumeMounts": null,
!     "VolumeDevices": null,
!     "LivenessProbe": null,
! -   "ReadinessProbe": {
! -    "Exec": null,
! -    "HTTPGet": null,
! -    "TCPSocket": {
! -     "Port": 80,
! -     "Host": ""
! -    },
! -    "GRPC": null,
! -    "InitialDelaySeconds": 0,
! -    "TimeoutSeconds": 1,
! -    "PeriodSeconds": 10,
! -    "SuccessThreshold": 1,
! -    "FailureThreshold": 3,
! -    "TerminationGracePeriodSeconds": null
! -   },
! +   "ReadinessProbe": null,
!     "StartupProbe": null,
!     "Lifecycle": null,
!     "TerminationMessagePath": "/dev/termination-log",
!
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web13"
>   annotations: {"note":"","example.com/ticket":"two words"}
>   labels: {"team":"c","example.com/stage":"c"}
> spec:
>   containers:
>     - name: "app"
>       image: "app:2"
>       env:
>         - {"name":"C","value":"1"}
>         - {"name":"A","value":"2"}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl apply -f alice.yaml
! The Pod "web13" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -70,21 +70,7 @@
!     "VolumeMounts": null,
!     "VolumeDevices": null,
!     "LivenessProbe": null,
! -   "ReadinessProbe": {
! -    "Exec": null,
! -    "HTTPGet": null,
! -    "TCPSocket": {
! -     "Port": 80,
! -     "Host": ""
! -    },
! -    "GRPC": null,
! -    "InitialDelaySeconds": 0,
! -    "TimeoutSeconds": 1,
! -    "PeriodSeconds": 10,
! -    "SuccessThreshold": 1,
! -    "FailureThreshold": 3,
! -    "TerminationGracePeriodSeconds": null
! -   },
! +   "ReadinessProbe": null,
!     "StartupProbe": null,
!     "Lifecycle": null,
!     "TerminationMessagePath": "/dev/termination-log",
!
? 1
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web13"}
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy:2"
>       ports:
>         - {"containerPort":80,"protocol":"TCP"}
>         - {"containerPort":443,"name":"tls"}
>         - {"containerPort":80,"protocol":"UDP"}
>       resources:
>         requests: {"cpu":1}
>       volumeMounts: []
>     - name: "app"
>       image: "app:2"
>       env:
>         - {"name":"B","value":""}
>         - {"name":"C","value":"1"}
>         - name: "D"
>           valueFrom:
>             fieldRef: {"fieldPath":"metadata.name"}
>       ports:
>         - {"containerPort":443}
>   volumes:
>     - {"name":"conf"}
> EOF
$ kubectl diff -f carol.yaml
! The Pod "web13" is invalid: spec.containers: Forbidden: pod updates may not add or remove containers
? 2
$ kubectl get pod web13 -o yaml --show-managed-fields
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     example.com/ticket: two words
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"example.com/ticket":"two words","note":""},"name":"web13","namespace":"default"},"spec":{"containers":[{"env":[{"name":"C","value":"1"},{"name":"A","value":"2"}],"image":"app:2","name":"app","readinessProbe":{"tcpSocket":{"port":80}}}],"volumes":[{"name":"conf"}]}}
|     note: b
|   creationTimestamp: "<time>"
|   generation: 3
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
|         f:annotations:
|           f:example.com/ticket: {}
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:env:
|               k:{"name":"A"}:
|                 .: {}
|                 f:name: {}
|                 f:value: {}
|               k:{"name":"C"}:
|                 .: {}
|                 f:name: {}
|                 f:value: {}
|             f:name: {}
|             f:readinessProbe:
|               f:tcpSocket:
|                 f:port: {}
|         f:volumes:
|           k:{"name":"conf"}:
|             .: {}
|             f:name: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:note: {}
|     manager: kubectl-annotate
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             f:image: {}
|     manager: kubectl-set
|     operation: Update
|     time: "<time>"
|   name: web13
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   containers:
|   - env:
|     - name: C
|       value: "1"
|     - name: A
|       value: "2"
|     image: app:b
|     imagePullPolicy: IfNotPresent
|     name: app
|     readinessProbe:
|       failureThreshold: 3
|       periodSeconds: 10
|       successThreshold: 1
|       tcpSocket:
|         port: 80
|       timeoutSeconds: 1
|     resources: {}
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
|   - effect: NoExecute
|     key: node.kubernetes.io/not-ready
|     operator: Exists
|     tolerationSeconds: 300
|   - effect: NoExecute
|     key: node.kubernetes.io/unreachable
|     operator: Exists
|     tolerationSeconds: 300
|   volumes:
|   - emptyDir: {}
|     name: conf
| status:
|   phase: Pending
|   qosClass: BestEffort
