# What a Pod lets change, and the diff that it prints for the rest.
$ k run web --image=nginx:1.29 --port=80
| pod/web created
$ k patch pod web -p '{"spec":{"hostNetwork":true}}'
! The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -11,7 +11,7 @@
!     "Ports": [
!      {
!       "Name": "",
! -     "HostPort": 0,
! +     "HostPort": 80,
!       "ContainerPort": 80,
!       "Protocol": "TCP",
!       "HostIP": ""
! @@ -52,7 +52,7 @@
!   "AutomountServiceAccountToken": null,
!   "NodeName": "",
!   "SecurityContext": {
! -  "HostNetwork": false,
! +  "HostNetwork": true,
!    "HostPID": false,
!    "HostIPC": false,
!    "ShareProcessNamespace": null,
!
? 1
$ k patch pod web -p '{"spec":{"tolerations":[{"key":"a"}]}}'
| pod/web patched
$ k patch pod web --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"a"}}]'
| pod/web patched
$ k patch pod web --type=json -p '[{"op":"remove","path":"/spec/tolerations/2"}]'
| pod/web patched
$ k patch pod web -p '{"spec":{"volumes":[{"name":"a","secret":{"secretName":"a"}}],"containers":[{"name":"web","readinessProbe":{"httpGet":{"port":80}},"resources":{"limits":{"cpu":1}}}]}}'
! The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -1,5 +1,44 @@
!  {
! - "Volumes": null,
! + "Volumes": [
! +  {
! +   "Name": "a",
! +   "HostPath": null,
! +   "EmptyDir": null,
! +   "GCEPersistentDisk": null,
! +   "AWSElasticBlockStore": null,
! +   "GitRepo": null,
! +   "Secret": {
! +    "SecretName": "a",
! +    "Items": null,
! +    "DefaultMode": 420,
! +    "Optional": null
! +   },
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
! +  }
! + ],
!   "InitContainers": null,
!   "Containers": [
!    {
! @@ -20,8 +59,12 @@
!     "EnvFrom": null,
!     "Env": null,
!     "Resources": {
! -    "Limits": null,
! -    "Requests": null,
! +    "Limits": {
! +     "cpu": "1"
! +    },
! +    "Requests": {
! +     "cpu": "1"
! +    },
!      "Claims": null
!     },
!     "ResizePolicy": null,
! @@ -30,7 +73,24 @@
!     "VolumeMounts": null,
!     "VolumeDevices": null,
!     "LivenessProbe": null,
! -   "ReadinessProbe": null,
! +   "ReadinessProbe": {
! +    "Exec": null,
! +    "HTTPGet": {
! +     "Path": "/",
! +     "Port": 80,
! +     "Host": "",
! +     "Scheme": "HTTP",
! +     "HTTPHeaders": null
! +    },
! +    "TCPSocket": null,
! +    "GRPC": null,
! +    "InitialDelaySeconds": 0,
! +    "TimeoutSeconds": 1,
! +    "PeriodSeconds": 10,
! +    "SuccessThreshold": 1,
! +    "FailureThreshold": 3,
! +    "TerminationGracePeriodSeconds": null
! +   },
!     "StartupProbe": null,
!     "Lifecycle": null,
!     "TerminationMessagePath": "/dev/termination-log",
!
? 1
$ k patch pod web -p '{"spec":{"schedulingGates":[{"name":"a"}],"containers":[{"name":"web","image":""}]}}'
! The Pod "web" is invalid: 
! * spec.containers[0].image: Required value
! * spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate 'a'
? 1
$ k patch pod web -p '{"spec":{"activeDeadlineSeconds":5}}'
| pod/web patched
$ k patch pod web -p '{"spec":{"activeDeadlineSeconds":null}}'
! The Pod "web" is invalid: spec.activeDeadlineSeconds: Invalid value: null: must not update from a positive integer to nil value
? 1
$ k run gated --image=a --overrides='{"spec":{"schedulingGates":[{"name":"a"}]}}'
| pod/gated created
$ k patch pod gated -p '{"spec":{"nodeSelector":{"a":"b"}}}'
| pod/gated patched
$ k patch pod gated -p '{"spec":{"nodeSelector":{"a":"c"}}}'
! The Pod "gated" is invalid: spec.nodeSelector: Invalid value: {"a":"c"}: only additions to spec.nodeSelector are allowed (no mutations or deletions)
? 1
