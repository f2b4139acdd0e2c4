# A refused Job template is printed with its explicit empty lists.
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":""}
>   name: "web66"
> spec:
>   template:
>     spec:
>       containers:
>         - name: "app"
>           image: "app"
>           args: ["--b","--a"]
>           livenessProbe:
>             httpGet: {"port":"http"}
>       tolerations:
>         - {"key":"gpu","value":"c","effect":"NoSchedule"}
>       nodeSelector: {"disk":"b","zone":"a"}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl apply -f alice.yaml
| job.batch/web66 created
$ kubectl apply --server-side --force-conflicts -f - <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata: {"name":"web66"}
> spec:
>   template:
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           ports: []
> EOF
! The Job "web66" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web66","controller-uid":"<uid>","job-name":"web66"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"app","Image":"app:2","Command":null,"Args":["--b","--a"],"WorkingDir":"","Ports":[],"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":{"Exec":null,"HTTPGet":{"Path":"/","Port":"http","Host":"","Scheme":"HTTP","HTTPHeaders":null},"TCPSocket":null,"GRPC":null,"InitialDelaySeconds":0,"TimeoutSeconds":1,"PeriodSeconds":10,"SuccessThreshold":1,"FailureThreshold":3,"TerminationGracePeriodSeconds":null},"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{"disk":"b","zone":"a"},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":[{"Key":"gpu","Operator":"","Value":"c","Effect":"NoSchedule","TolerationSeconds":null}],"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":""}
>   name: "web66"
> spec:
>   template:
>     spec:
>       containers:
>         - name: "app"
>           image: "app"
>           args: ["--b","--a"]
>           livenessProbe:
>             httpGet: {"port":"http"}
>       tolerations:
>         - {"key":"gpu","value":"c","effect":"NoSchedule"}
>       nodeSelector: {"disk":"b","zone":"a"}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl diff --server-side -f alice.yaml
$ cat > carol.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   labels: {"tier":"c","team":"b","example.com/stage":"b"}
>   finalizers: ["example.com/a","example.com/b","example.com/c"]
>   name: "web66"
> spec:
>   template:
>     spec:
>       containers:
>         - name: "app"
>           image: "app:1"
>           args: ["--b","--c","--a"]
>           ports:
>             - {"containerPort":80}
>             - {"containerPort":443}
>       volumes:
>         - name: "conf"
>           configMap: {"name":"a"}
>         - {"name":"data"}
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>         - {"key":"gpu","value":"a","effect":"NoSchedule"}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl apply --server-side --field-manager=carol --force-conflicts -f carol.yaml
! The Job "web66" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web66","controller-uid":"<uid>","job-name":"web66"},"Spec":{"Volumes":[{"Name":"conf","HostPath":null,"EmptyDir":null,"GCEPersistentDisk":null,"AWSElasticBlockStore":null,"GitRepo":null,"Secret":null,"NFS":null,"ISCSI":null,"Glusterfs":null,"PersistentVolumeClaim":null,"RBD":null,"Quobyte":null,"FlexVolume":null,"Cinder":null,"CephFS":null,"Flocker":null,"DownwardAPI":null,"FC":null,"AzureFile":null,"ConfigMap":{"Name":"a","Items":null,"DefaultMode":420,"Optional":null},"VsphereVolume":null,"AzureDisk":null,"PhotonPersistentDisk":null,"Projected":null,"PortworxVolume":null,"ScaleIO":null,"StorageOS":null,"CSI":null,"Ephemeral":null,"Image":null},{"Name":"data","HostPath":null,"EmptyDir":{"Medium":"","SizeLimit":null},"GCEPersistentDisk":null,"AWSElasticBlockStore":null,"GitRepo":null,"Secret":null,"NFS":null,"ISCSI":null,"Glusterfs":null,"PersistentVolumeClaim":null,"RBD":null,"Quobyte":null,"FlexVolume":null,"Cinder":null,"CephFS":null,"Flocker":null,"DownwardAPI":null,"FC":null,"AzureFile":null,"ConfigMap":null,"VsphereVolume":null,"AzureDisk":null,"PhotonPersistentDisk":null,"Projected":null,"PortworxVolume":null,"ScaleIO":null,"StorageOS":null,"CSI":null,"Ephemeral":null,"Image":null}],"InitContainers":null,"Containers":[{"Name":"app","Image":"app:1","Command":null,"Args":["--b","--c","--a"],"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":80,"Protocol":"TCP","HostIP":""},{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":{"Exec":null,"HTTPGet":{"Path":"/","Port":"http","Host":"","Scheme":"HTTP","HTTPHeaders":null},"TCPSocket":null,"GRPC":null,"InitialDelaySeconds":0,"TimeoutSeconds":1,"PeriodSeconds":10,"SuccessThreshold":1,"FailureThreshold":3,"TerminationGracePeriodSeconds":null},"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{"disk":"b","zone":"a"},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":[{"Key":"spot","Operator":"Exists","Value":"","Effect":"","TolerationSeconds":null},{"Key":"gpu","Operator":"","Value":"a","Effect":"NoSchedule","TolerationSeconds":null}],"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ kubectl label job web66 team-
| label "team" not found.
| job.batch/web66 not labeled
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata: {"name":"web66"}
> spec:
>   template:
>     spec:
>       containers:
>         - name: "app"
>           image: "app"
>           args: ["--b","--a"]
>           livenessProbe:
>             httpGet: {"port":"http"}
>       tolerations:
>         - {"key":"gpu","value":"c","effect":"NoSchedule"}
>       nodeSelector: {"disk":"b","zone":"a"}
>       restartPolicy: "OnFailure"
>       volumes: []
> EOF
$ kubectl apply -f alice.yaml
| job.batch/web66 configured
$ kubectl annotate job web66 note-
| job.batch/web66 annotated
$ kubectl get job web66 -o yaml --show-managed-fields
| apiVersion: batch/v1
| kind: Job
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"web66","namespace":"default"},"spec":{"template":{"spec":{"containers":[{"args":["--b","--a"],"image":"app","livenessProbe":{"httpGet":{"port":"http"}},"name":"app"}],"nodeSelector":{"disk":"b","zone":"a"},"restartPolicy":"OnFailure","tolerations":[{"effect":"NoSchedule","key":"gpu","value":"c"}],"volumes":[]}}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     batch.kubernetes.io/controller-uid: <uid>
|     batch.kubernetes.io/job-name: web66
|     controller-uid: <uid>
|     job-name: web66
|   managedFields:
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:backoffLimit: {}
|         f:completionMode: {}
|         f:completions: {}
|         f:manualSelector: {}
|         f:parallelism: {}
|         f:podReplacementPolicy: {}
|         f:suspend: {}
|         f:template:
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:image: {}
|                 f:imagePullPolicy: {}
|                 f:livenessProbe:
|                   .: {}
|                   f:failureThreshold: {}
|                   f:httpGet:
|                     .: {}
|                     f:path: {}
|                     f:port: {}
|                     f:scheme: {}
|                   f:periodSeconds: {}
|                   f:successThreshold: {}
|                   f:timeoutSeconds: {}
|                 f:name: {}
|                 f:resources: {}
|                 f:terminationMessagePath: {}
|                 f:terminationMessagePolicy: {}
|             f:dnsPolicy: {}
|             f:nodeSelector: {}
|             f:restartPolicy: {}
|             f:schedulerName: {}
|             f:securityContext: {}
|             f:terminationGracePeriodSeconds: {}
|             f:tolerations: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: web66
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
|         batch.kubernetes.io/job-name: web66
|         controller-uid: <uid>
|         job-name: web66
|     spec:
|       containers:
|       - args:
|         - --b
|         - --a
|         image: app
|         imagePullPolicy: Always
|         livenessProbe:
|           failureThreshold: 3
|           httpGet:
|             path: /
|             port: http
|             scheme: HTTP
|           periodSeconds: 10
|           successThreshold: 1
|           timeoutSeconds: 1
|         name: app
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       nodeSelector:
|         disk: b
|         zone: a
|       restartPolicy: OnFailure
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
|       tolerations:
|       - effect: NoSchedule
|         key: gpu
|         value: c
| status: {}
