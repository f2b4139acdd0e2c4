# An empty list of volumes is missing by the time that a refused Job prints it.
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web19"
> spec:
>   parallelism: 1
>   template:
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           args: ["--a","--c"]
>           env:
>             - {"name":"A","value":"2"}
>             - {"name":"B","value":""}
>             - {"name":"D","value":"d"}
>           ports:
>             - {"containerPort":80,"protocol":"TCP"}
>           resources:
>             requests: {}
>           securityContext: {}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl create -f alice.yaml
| job.batch/web19 created
$ kubectl apply --server-side -f - <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   labels: {}
>   name: "web19"
> EOF
| job.batch/web19 serverside-applied
$ kubectl patch job web19 --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/args/1"}]'
! The Job "web19" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web19","controller-uid":"<uid>","job-name":"web19"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"app","Image":"app:2","Command":null,"Args":["--a"],"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":80,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":[{"Name":"A","Value":"2","ValueFrom":null},{"Name":"B","Value":"","ValueFrom":null},{"Name":"D","Value":"d","ValueFrom":null}],"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":{"Capabilities":null,"Privileged":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":null,"ProcMount":null,"SeccompProfile":null,"AppArmorProfile":null},"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ kubectl set env job web19 A-
! error: failed to patch env update to pod template: Job.batch "web19" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web19","controller-uid":"<uid>","job-name":"web19"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"app","Image":"app:2","Command":null,"Args":["--a","--c"],"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":80,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":[{"Name":"B","Value":"","ValueFrom":null},{"Name":"D","Value":"d","ValueFrom":null}],"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":{"Capabilities":null,"Privileged":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":null,"ProcMount":null,"SeccompProfile":null,"AppArmorProfile":null},"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ KUBE_EDITOR="sed -i '/^    tier:/d'" kubectl edit job web19
! Edit cancelled, no changes made.
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web19"
> spec:
>   parallelism: 2
>   template: {"spec":null}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| job.batch/web19 serverside-applied
$ kubectl patch job web19 --type=merge --field-manager=bob -p '{"metadata":{"labels":{"example.com/stage":null,"tier":"c"}}}'
| job.batch/web19 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web19"
>   finalizers: ["example.com/a","example.com/c"]
> spec:
>   parallelism: 2
>   template:
>     spec:
>       containers:
>         - name: "proxy"
>           image: "proxy:1"
>           args: ["--a","--c"]
>         - name: "app"
>           image: "app:2"
>           env:
>             - {"name":"B","value":"1"}
>             - {"name":"C","value":""}
>             - {"name":"A","value":""}
>       restartPolicy: "Never"
> EOF
$ kubectl apply --server-side -f alice.yaml
! error: Apply failed with 2 conflicts: conflicts with "kubectl-create" using batch/v1:
! - .spec.template.spec.restartPolicy
! - .spec.template.spec.containers[name="app"].env[name="A"].value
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
$ kubectl patch job web19 --type=merge --field-manager=operator -p '{"spec":{"parallelism":2}}'
| job.batch/web19 patched (no change)
$ kubectl set image job web19 app=app:a
! error: failed to patch image update to pod template: Job.batch "web19" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web19","controller-uid":"<uid>","job-name":"web19"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"app","Image":"app:a","Command":null,"Args":["--a","--c"],"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":80,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":[{"Name":"A","Value":"2","ValueFrom":null},{"Name":"B","Value":"","ValueFrom":null},{"Name":"D","Value":"d","ValueFrom":null}],"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":{"Capabilities":null,"Privileged":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":null,"ProcMount":null,"SeccompProfile":null,"AppArmorProfile":null},"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ kubectl patch job web19 --type=strategic -p '{"spec":{"backoffLimit":0}}'
| job.batch/web19 patched
$ kubectl apply --server-side --field-manager=alice -f - <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web19"
> spec:
>   template:
>     spec:
>       serviceAccountName: "a"
>       volumes: []
> EOF
! The Job "web19" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web19","controller-uid":"<uid>","job-name":"web19"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"app","Image":"app:2","Command":null,"Args":["--a","--c"],"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":80,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":[{"Name":"A","Value":"2","ValueFrom":null},{"Name":"B","Value":"","ValueFrom":null},{"Name":"D","Value":"d","ValueFrom":null}],"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":{"Capabilities":null,"Privileged":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":null,"ProcMount":null,"SeccompProfile":null,"AppArmorProfile":null},"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"a","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ kubectl get job web19 -o yaml --show-managed-fields
| apiVersion: batch/v1
| kind: Job
| metadata:
|   annotations:
|     note: two words
|   creationTimestamp: "<time>"
|   generation: 3
|   labels:
|     batch.kubernetes.io/controller-uid: <uid>
|     batch.kubernetes.io/job-name: web19
|     controller-uid: <uid>
|     job-name: web19
|     tier: c
|   managedFields:
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:note: {}
|       f:spec:
|         f:parallelism: {}
|         f:template:
|           f:spec: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:note: {}
|       f:spec:
|         f:completionMode: {}
|         f:manualSelector: {}
|         f:podReplacementPolicy: {}
|         f:suspend: {}
|         f:template:
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:env:
|                   .: {}
|                   k:{"name":"A"}:
|                     .: {}
|                     f:name: {}
|                     f:value: {}
|                   k:{"name":"B"}:
|                     .: {}
|                     f:name: {}
|                   k:{"name":"D"}:
|                     .: {}
|                     f:name: {}
|                     f:value: {}
|                 f:image: {}
|                 f:imagePullPolicy: {}
|                 f:name: {}
|                 f:ports:
|                   .: {}
|                   k:{"containerPort":80,"protocol":"TCP"}:
|                     .: {}
|                     f:containerPort: {}
|                     f:protocol: {}
|                 f:resources: {}
|                 f:securityContext: {}
|                 f:terminationMessagePath: {}
|                 f:terminationMessagePolicy: {}
|             f:dnsPolicy: {}
|             f:restartPolicy: {}
|             f:schedulerName: {}
|             f:securityContext: {}
|             f:terminationGracePeriodSeconds: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:tier: {}
|     manager: bob
|     operation: Update
|     time: "<time>"
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:backoffLimit: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: web19
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   backoffLimit: 0
|   completionMode: NonIndexed
|   manualSelector: false
|   parallelism: 2
|   podReplacementPolicy: TerminatingOrFailed
|   selector:
|     matchLabels:
|       batch.kubernetes.io/controller-uid: <uid>
|   suspend: false
|   template:
|     metadata:
|       labels:
|         batch.kubernetes.io/controller-uid: <uid>
|         batch.kubernetes.io/job-name: web19
|         controller-uid: <uid>
|         job-name: web19
|     spec:
|       containers:
|       - args:
|         - --a
|         - --c
|         env:
|         - name: A
|           value: "2"
|         - name: B
|         - name: D
|           value: d
|         image: app:2
|         imagePullPolicy: IfNotPresent
|         name: app
|         ports:
|         - containerPort: 80
|           protocol: TCP
|         resources: {}
|         securityContext: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: OnFailure
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status: {}
