# An explicit empty list shows as [] in the diff of a refused Pod.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web54"}
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy"
>       securityContext: {}
>     - name: "app"
>       image: "app"
>       args: []
>       env:
>         - name: "D"
>           valueFrom:
>             fieldRef: {"fieldPath":"metadata.name"}
>       ports:
>         - {"containerPort":443,"name":"https"}
>   tolerations:
>     - {"key":"gpu","value":"b","effect":"NoSchedule"}
>   nodeSelector: {"disk":"a","zone":"a"}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| pod/web54 serverside-applied
$ kubectl apply --server-side -f - <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata: {"name":"web54"}
> spec:
>   containers:
>     - {"name":"app","image":"app:1"}
> EOF
! The Pod "web54" is invalid: spec.containers: Forbidden: pod updates may not add or remove containers
? 1
$ KUBE_EDITOR="sed -i 's/: a$/: b/'" kubectl edit pod web54
! error: pods "web54" is invalid
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ kubectl set env pod web54 B=b
! error: failed to patch env update to pod template: Pod "web54" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -10,7 +10,13 @@
!     "WorkingDir": "",
!     "Ports": null,
!     "EnvFrom": null,
! -   "Env": null,
! +   "Env": [
! +    {
! +     "Name": "B",
! +     "Value": "b",
! +     "ValueFrom": null
! +    }
! +   ],
!     "Resources": {
!      "Limits": null,
!      "Requests": null,
! @@ -76,6 +82,11 @@
!        "SecretKeyRef": null,
!        "FileKeyRef": null
!       }
! +    },
! +    {
! +     "Name": "B",
! +     "Value": "b",
! +     "ValueFrom": null
!      }
!     ],
!     "Resources": {
? 1
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web54"
>   finalizers: ["example.com/b","example.com/c","example.com/a"]
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy:1"
>       env:
>         - {"name":"A","value":""}
>         - {"name":"B","value":""}
>         - {"name":"C","value":"2"}
>         - {"name":"D","value":"d"}
>       resources: {}
>     - {"name":"app","image":"app:1"}
>   tolerations: null
>   nodeSelector: {"disk":"a","zone":"a"}
> EOF
$ kubectl diff -f carol.yaml
! The Pod "web54" is invalid: 
! * spec.tolerations: Forbidden: existing toleration can not be modified except its tolerationSeconds
! * spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -10,7 +10,28 @@
!     "WorkingDir": "",
!     "Ports": null,
!     "EnvFrom": null,
! -   "Env": null,
! +   "Env": [
! +    {
! +     "Name": "A",
! +     "Value": "",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "B",
! +     "Value": "",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "C",
! +     "Value": "2",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "D",
! +     "Value": "d",
! +     "ValueFrom": null
! +    }
! +   ],
!     "Resources": {
!      "Limits": null,
!      "Requests": null,
!
? 2
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web54"
>   annotations: {"note":"","example.com/ticket":"two words"}
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy"
>       securityContext: {}
>     - name: "app"
>       image: "app"
>       args: []
>       env:
>         - name: "D"
>           valueFrom:
>             fieldRef: {"fieldPath":"metadata.name"}
>       ports:
>         - {"containerPort":443,"name":"https"}
>   tolerations:
>     - {"key":"gpu","value":"b","effect":"NoSchedule"}
>   nodeSelector: {"disk":"a","zone":"a"}
>   volumes:
>     - name: "data"
>       emptyDir: {}
>     - name: "conf"
>       configMap: {"name":"a"}
> EOF
$ kubectl diff --server-side --force-conflicts -f alice.yaml
! The Pod "web54" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -1,5 +1,80 @@
!  {
! - "Volumes": null,
! + "Volumes": [
! +  {
! +   "Name": "data",
! +   "HostPath": null,
! +   "EmptyDir": {
! +    "Medium": "",
! +    "SizeLimit": null
! +   },
! +   "GCEPersistentDisk": null,
! +   "AWSElasticBlockStore": null,
! +   "GitRepo": null,
! +   "Secret": null,
! +   "NFS": null,
! +   "ISCSI": null,
! +   "Glusterfs": null,
! +   "PersistentVolumeClaim": null,
! +   "RBD": null,
! +   "Quobyte": null,
! +   "FlexVolume": null,
! +   "Cinder": null,
! +   "CephFS": null,
! +   "Flocker": null,
! +   "DownwardAPI": null,
! +   "FC": null,
! +   "AzureFile": null,
! +   "ConfigMap": null,
! +   "VsphereVolume": null,
! +   "AzureDisk": null,
! +   "PhotonPersistentDisk": null,
! +   "Projected": null,
! +   "PortworxVolume": null,
! +   "ScaleIO": null,
! +   "StorageOS": null,
! +   "CSI": null,
! +   "Ephemeral": null,
! +   "Image": null
! +  },
! +  {
! +   "Name": "conf",
! +   "HostPath": null,
! +   "EmptyDir": null,
! +   "GCEPersistentDisk": null,
! +   "AWSElasticBlockStore": null,
! +   "GitRepo": null,
! +   "Secret": null,
! +   "NFS": null,
! +   "ISCSI": null,
! +   "Glusterfs": null,
! +   "PersistentVolumeClaim": null,
! +   "RBD": null,
! +   "Quobyte": null,
! +   "FlexVolume": null,
! +   "Cinder": null,
! +   "CephFS": null,
! +   "Flocker": null,
! +   "DownwardAPI": null,
! +   "FC": null,
! +   "AzureFile": null,
! +   "ConfigMap": {
! +    "Name": "a",
! +    "Items": null,
! +    "DefaultMode": 420,
! +    "Optional": null
! +   },
! +   "VsphereVolume": null,
! +   "AzureDisk": null,
! +   "PhotonPersistentDisk": null,
! +   "Projected": null,
! +   "PortworxVolume": null,
! +   "ScaleIO": null,
! +   "StorageOS": null,
! +   "CSI": null,
! +   "Ephemeral": null,
! +   "Image": null
! +  }
! + ],
!   "InitContainers": null,
!   "Containers": [
!    {
! @@ -50,7 +125,7 @@
!     "Name": "app",
!     "Image": "app",
!     "Command": null,
! -   "Args": null,
! +   "Args": [],
!     "WorkingDir": "",
!     "Ports": [
!      {
!
? 2
$ kubectl patch pod web54 --type=merge -p '{"metadata":{"finalizers":null}}'
| pod/web54 patched (no change)
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web54"
>   finalizers: ["example.com/b","example.com/c","example.com/a"]
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy:1"
>       env:
>         - {"name":"A","value":""}
>         - {"name":"B","value":""}
>         - {"name":"C","value":"2"}
>         - {"name":"D","value":"d"}
>       resources: {}
>     - {"name":"app","image":"app:1"}
>   tolerations: null
>   nodeSelector: {"disk":"a","zone":"a"}
> EOF
$ kubectl apply --force -f carol.yaml
| pod/web54 configured
! Warning: resource pods/web54 is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Pod"
> metadata:
>   name: "web54"
>   annotations: {"note":"","example.com/ticket":"two words"}
> spec:
>   containers:
>     - name: "proxy"
>       image: "proxy"
>       securityContext: {}
>     - name: "app"
>       image: "app"
>       args: []
>       env:
>         - name: "D"
>           valueFrom:
>             fieldRef: {"fieldPath":"metadata.name"}
>       ports:
>         - {"containerPort":443,"name":"https"}
>   tolerations:
>     - {"key":"gpu","value":"b","effect":"NoSchedule"}
>   nodeSelector: {"disk":"a","zone":"a"}
>   volumes:
>     - name: "data"
>       emptyDir: {}
>     - name: "conf"
>       configMap: {"name":"a"}
> EOF
$ kubectl apply -o yaml --show-managed-fields -f alice.yaml
! The Pod "web54" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -1,5 +1,80 @@
!  {
! - "Volumes": null,
! + "Volumes": [
! +  {
! +   "Name": "data",
! +   "HostPath": null,
! +   "EmptyDir": {
! +    "Medium": "",
! +    "SizeLimit": null
! +   },
! +   "GCEPersistentDisk": null,
! +   "AWSElasticBlockStore": null,
! +   "GitRepo": null,
! +   "Secret": null,
! +   "NFS": null,
! +   "ISCSI": null,
! +   "Glusterfs": null,
! +   "PersistentVolumeClaim": null,
! +   "RBD": null,
! +   "Quobyte": null,
! +   "FlexVolume": null,
! +   "Cinder": null,
! +   "CephFS": null,
! +   "Flocker": null,
! +   "DownwardAPI": null,
! +   "FC": null,
! +   "AzureFile": null,
! +   "ConfigMap": null,
! +   "VsphereVolume": null,
! +   "AzureDisk": null,
! +   "PhotonPersistentDisk": null,
! +   "Projected": null,
! +   "PortworxVolume": null,
! +   "ScaleIO": null,
! +   "StorageOS": null,
! +   "CSI": null,
! +   "Ephemeral": null,
! +   "Image": null
! +  },
! +  {
! +   "Name": "conf",
! +   "HostPath": null,
! +   "EmptyDir": null,
! +   "GCEPersistentDisk": null,
! +   "AWSElasticBlockStore": null,
! +   "GitRepo": null,
! +   "Secret": null,
! +   "NFS": null,
! +   "ISCSI": null,
! +   "Glusterfs": null,
! +   "PersistentVolumeClaim": null,
! +   "RBD": null,
! +   "Quobyte": null,
! +   "FlexVolume": null,
! +   "Cinder": null,
! +   "CephFS": null,
! +   "Flocker": null,
! +   "DownwardAPI": null,
! +   "FC": null,
! +   "AzureFile": null,
! +   "ConfigMap": {
! +    "Name": "a",
! +    "Items": null,
! +    "DefaultMode": 420,
! +    "Optional": null
! +   },
! +   "VsphereVolume": null,
! +   "AzureDisk": null,
! +   "PhotonPersistentDisk": null,
! +   "Projected": null,
! +   "PortworxVolume": null,
! +   "ScaleIO": null,
! +   "StorageOS": null,
! +   "CSI": null,
! +   "Ephemeral": null,
! +   "Image": null
! +  }
! + ],
!   "InitContainers": null,
!   "Containers": [
!    {
! @@ -10,28 +85,7 @@
!     "WorkingDir": "",
!     "Ports": null,
!     "EnvFrom": null,
! -   "Env": [
! -    {
! -     "Name": "A",
! -     "Value": "",
! -     "ValueFrom": null
! -    },
! -    {
! -     "Name": "B",
! -     "Value": "",
! -     "ValueFrom": null
! -    },
! -    {
! -     "Name": "C",
! -     "Value": "2",
! -     "ValueFrom": null
! -    },
! -    {
! -     "Name": "D",
! -     "Value": "d",
! -     "ValueFrom": null
! -    }
! -   ],
! +   "Env": null,
!     "Resources": {
!      "Limits": null,
!      "Requests": null,
! @@ -49,7 +103,20 @@
!     "TerminationMessagePath": "/dev/termination-log",
!     "TerminationMessagePolicy": "File",
!     "ImagePullPolicy": "IfNotPresent",
! -   "SecurityContext": null,
! +   "SecurityContext": {
! +    "Capabilities": null,
! +    "Privileged": null,
! +    "SELinuxOptions": null,
! +    "WindowsOptions": null,
! +    "RunAsUser": null,
! +    "RunAsGroup": null,
! +    "RunAsNonRoot": null,
! +    "ReadOnlyRootFilesystem": null,
! +    "AllowPrivilegeEscalation": null,
! +    "ProcMount": null,
! +    "SeccompProfile": null,
! +    "AppArmorProfile": null
! +   },
!     "Stdin": false,
!     "StdinOnce": false,
!     "TTY": false
! @@ -58,11 +125,34 @@
!     "Name": "app",
!     "Image": "app:1",
!     "Command": null,
! -   "Args": null,
! +   "Args": [],
!     "WorkingDir": "",
! -   "Ports": null,
! +   "Ports": [
! +    {
! +     "Name": "https",
! +     "HostPort": 0,
! +     "ContainerPort": 443,
! +     "Protocol": "TCP",
! +     "HostIP": ""
! +    }
! +   ],
!     "EnvFrom": null,
! -   "Env": null,
! +   "Env": [
! +    {
! +     "Name": "D",
! +     "Value": "",
! +     "ValueFrom": {
! +      "FieldRef": {
! +       "APIVersion": "v1",
! +       "FieldPath": "metadata.name"
! +      },
! +      "ResourceFieldRef": null,
! +      "ConfigMapKeyRef": null,
! +      "SecretKeyRef": null,
! +      "FileKeyRef": null
! +     }
! +    }
! +   ],
!     "Resources": {
!      "Limits": null,
!      "Requests": null,
!
? 1
$ kubectl patch pod web54 --type=json --field-manager=operator -p '[{"op":"replace","path":"/spec/nodeSelector","value":{}}]'
! The Pod "web54" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -91,10 +91,7 @@
!   "TerminationGracePeriodSeconds": 30,
!   "ActiveDeadlineSeconds": null,
!   "DNSPolicy": "ClusterFirst",
! - "NodeSelector": {
! -  "disk": "a",
! -  "zone": "a"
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
> metadata:
>   name: "web54"
>   annotations: {"note":"","example.com/ticket":"two words"}
> spec:
>   containers:
>     - name: "app"
>       image: "app"
>       env: []
>       ports:
>         - {"containerPort":80,"protocol":"UDP"}
>       resources:
>         requests: {}
>   tolerations:
>     - {"key":"gpu","value":"b","effect":"NoSchedule"}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
! The Pod "web54" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -60,12 +60,20 @@
!     "Command": null,
!     "Args": null,
!     "WorkingDir": "",
! -   "Ports": null,
! +   "Ports": [
! +    {
! +     "Name": "",
! +     "HostPort": 0,
! +     "ContainerPort": 80,
! +     "Protocol": "UDP",
! +     "HostIP": ""
! +    }
! +   ],
!     "EnvFrom": null,
! -   "Env": null,
! +   "Env": [],
!     "Resources": {
!      "Limits": null,
! -    "Requests": null,
! +    "Requests": {},
!      "Claims": null
!     },
!     "ResizePolicy": null,
!
? 1
$ KUBE_EDITOR="sed -i 's/replicas: .*/replicas: 4/'" kubectl edit pod web54 --save-config
! Edit cancelled, no changes made.
$ kubectl patch pod web54 --type=strategic -p '{"spec":{"nodeSelector":null,"topologySpreadConstraints":[{"topologyKey":"zone","$patch":"delete"},{"$patch":"replace"}]}}'
! The Pod "web54" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -91,10 +91,7 @@
!   "TerminationGracePeriodSeconds": 30,
!   "ActiveDeadlineSeconds": null,
!   "DNSPolicy": "ClusterFirst",
! - "NodeSelector": {
! -  "disk": "a",
! -  "zone": "a"
! - },
! + "NodeSelector": null,
!   "ServiceAccountName": "",
!   "AutomountServiceAccountToken": null,
!   "NodeName": "",
! @@ -149,7 +146,7 @@
!   "RuntimeClassName": null,
!   "Overhead": null,
!   "EnableServiceLinks": true,
! - "TopologySpreadConstraints": null,
! + "TopologySpreadConstraints": [],
!   "OS": null,
!   "SchedulingGates": null,
!   "ResourceClaims": null,
!
? 1
$ kubectl get pod web54 -o yaml --show-managed-fields
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"finalizers":["example.com/b","example.com/c","example.com/a"],"name":"web54","namespace":"default"},"spec":{"containers":[{"env":[{"name":"A","value":""},{"name":"B","value":""},{"name":"C","value":"2"},{"name":"D","value":"d"}],"image":"proxy:1","name":"proxy","resources":{}},{"image":"app:1","name":"app"}],"nodeSelector":{"disk":"a","zone":"a"},"tolerations":null}}
|   creationTimestamp: "<time>"
|   finalizers:
|   - example.com/b
|   - example.com/c
|   - example.com/a
|   generation: 1
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:finalizers:
|           .: {}
|           v:"example.com/a": {}
|           v:"example.com/b": {}
|           v:"example.com/c": {}
|       f:spec:
|         f:containers:
|           k:{"name":"app"}:
|             .: {}
|             f:image: {}
|             f:imagePullPolicy: {}
|             f:name: {}
|             f:resources: {}
|             f:terminationMessagePath: {}
|             f:terminationMessagePolicy: {}
|           k:{"name":"proxy"}:
|             .: {}
|             f:env:
|               .: {}
|               k:{"name":"A"}:
|                 .: {}
|                 f:name: {}
|               k:{"name":"B"}:
|                 .: {}
|                 f:name: {}
|               k:{"name":"C"}:
|                 .: {}
|                 f:name: {}
|                 f:value: {}
|               k:{"name":"D"}:
|                 .: {}
|                 f:name: {}
|                 f:value: {}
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
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: web54
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   containers:
|   - env:
|     - name: A
|     - name: B
|     - name: C
|       value: "2"
|     - name: D
|       value: d
|     image: proxy:1
|     imagePullPolicy: IfNotPresent
|     name: proxy
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   - image: app:1
|     imagePullPolicy: IfNotPresent
|     name: app
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   dnsPolicy: ClusterFirst
|   enableServiceLinks: true
|   nodeSelector:
|     disk: a
|     zone: a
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
|   qosClass: BestEffort
