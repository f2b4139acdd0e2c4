# A new Job is stored without the labels that reading gives it.
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   name: "web124"
>   labels: {}
> spec:
>   parallelism: 2
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>           resources:
>             requests: {"memory":"0.5Gi"}
>             limits: {"memory":"1Gi"}
>       initContainers: []
>       nodeSelector: {}
>       restartPolicy: "Never"
> EOF
$ kubectl apply -f alice.yaml
| job.batch/web124 created
$ kubectl patch job web124 --type=json -p '[{"op":"remove","path":"/metadata/labels"}]'
| job.batch/web124 patched
$ cat > bob.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   name: "web124"
>   labels: {}
> spec:
>   parallelism: 2
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>           resources:
>             requests: {"memory":"0.5Gi"}
>             limits: {"memory":"1Gi"}
>       nodeSelector: {}
>       restartPolicy: "Never"
>   backoffLimit: 2
> EOF
$ kubectl apply --server-side --field-manager=bob -f bob.yaml
! error: Apply failed with 2 conflicts: conflicts with "kubectl-client-side-apply" using batch/v1:
! - .spec.backoffLimit
! - .spec.template.spec.containers[name="app"].resources.requests.memory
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
$ kubectl apply --server-side --field-manager=bob -f - <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   labels: {"team":"b"}
>   name: "web124"
> EOF
| job.batch/web124 serverside-applied
! Warning: failed to re-apply configuration after performing Server-Side Apply migration. This is non-fatal and will be retried next time you apply. Error: Job.batch "web124" is invalid: [spec.template.spec.containers: Required value, spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never", spec.selector: Required value, spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`, spec.completions: Invalid value: 1: field is immutable, spec.selector: Invalid value: null: field is immutable, spec.template: Invalid value: {"Spec":{"Volumes":null,"InitContainers":null,"Containers":null,"EphemeralContainers":null,"RestartPolicy":"Always","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable]
$ kubectl set env job web124 B=c
! error: failed to patch env update to pod template: Job.batch "web124" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"proxy","Image":"proxy","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":[{"Name":"B","Value":"c","ValueFrom":null}],"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false},{"Name":"app","Image":"app:2","Command":null,"Args":null,"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":[{"Name":"B","Value":"c","ValueFrom":null}],"Resources":{"Limits":{"memory":"1Gi"},"Requests":{"memory":"512Mi"},"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ cat > bob.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   name: "web124"
>   labels: {}
>   finalizers: ["example.com/c","example.com/b"]
> spec:
>   parallelism: 2
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>           resources:
>             requests: {"memory":"0.5Gi"}
>             limits: {"memory":"1Gi"}
>       nodeSelector: {}
>       restartPolicy: "Never"
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>   backoffLimit: 2
>   suspend: true
> EOF
$ kubectl apply -f bob.yaml
! The Job "web124" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"proxy","Image":"proxy","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false},{"Name":"app","Image":"app:2","Command":null,"Args":null,"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":null,"Resources":{"Limits":{"memory":"1Gi"},"Requests":{"memory":"512Mi"},"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":[{"Key":"spot","Operator":"Exists","Value":"","Effect":"","TolerationSeconds":null}],"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ cat > bob.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   name: "web124"
>   labels: {}
>   finalizers: ["example.com/c","example.com/b"]
> spec:
>   parallelism: 2
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>           resources:
>             requests: {"memory":"0.5Gi"}
>             limits: {"memory":"1Gi"}
>       nodeSelector: {}
>       restartPolicy: "Never"
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>   backoffLimit: 2
>   suspend: true
> EOF
$ kubectl apply --server-side --field-manager=bob -f bob.yaml
! The Job "web124" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"proxy","Image":"proxy","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false},{"Name":"app","Image":"app:2","Command":null,"Args":null,"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":null,"Resources":{"Limits":{"memory":"1Gi"},"Requests":{"memory":"512Mi"},"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":[{"Key":"spot","Operator":"Exists","Value":"","Effect":"","TolerationSeconds":null}],"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   name: "web124"
>   labels: {}
> spec:
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>           resources:
>             requests: {"memory":"0.5Gi"}
>             limits: {"memory":"1Gi"}
>       initContainers: []
>       nodeSelector: {}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl diff -f alice.yaml
! The Job "web124" is invalid: 
! * spec.completions: Invalid value: 1: field is immutable
! * spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":[],"Containers":[{"Name":"proxy","Image":"proxy","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false},{"Name":"app","Image":"app:2","Command":null,"Args":null,"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":null,"Resources":{"Limits":{"memory":"1Gi"},"Requests":{"memory":"512Mi"},"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 2
$ cat > alice.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"example.com/ticket":"a"}
>   name: "web124"
>   labels: {"tier":"c","example.com/stage":"b"}
> spec:
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>       initContainers: []
>       nodeSelector: {}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl apply -f alice.yaml
! The Job "web124" is invalid: 
! * spec.completions: Invalid value: 1: field is immutable
! * spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":[],"Containers":[{"Name":"proxy","Image":"proxy","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false},{"Name":"app","Image":"app:2","Command":null,"Args":null,"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ kubectl apply --server-side --field-manager=bob -f - <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"note":"a"}
>   name: "web124"
> spec:
>   template:
>     spec: {"restartPolicy":"OnFailure"}
> EOF
! The Job "web124" is invalid: 
! * spec.template.spec.containers: Required value
! * spec.completions: Invalid value: 1: field is immutable
! * spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":null,"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ cat > carol.yaml <<'EOF'
> apiVersion: "batch/v1"
> kind: "Job"
> metadata:
>   annotations: {"example.com/ticket":"a","note":"b"}
>   name: "web124"
>   labels: {"tier":"c","example.com/stage":"b"}
> spec:
>   template:
>     spec:
>       containers:
>         - {"name":"proxy","image":"proxy"}
>         - name: "app"
>           image: "app:2"
>           ports:
>             - {"containerPort":443}
>       initContainers: []
>       nodeSelector: {}
>       restartPolicy: "OnFailure"
> EOF
$ kubectl apply -f carol.yaml
! The Job "web124" is invalid: 
! * spec.completions: Invalid value: 1: field is immutable
! * spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"web124","controller-uid":"<uid>","job-name":"web124"},"Spec":{"Volumes":null,"InitContainers":[],"Containers":[{"Name":"proxy","Image":"proxy","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false},{"Name":"app","Image":"app:2","Command":null,"Args":null,"WorkingDir":"","Ports":[{"Name":"","HostPort":0,"ContainerPort":443,"Protocol":"TCP","HostIP":""}],"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"OnFailure","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ kubectl get job web124 -o yaml --show-managed-fields
| apiVersion: batch/v1
| kind: Job
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"labels":{},"name":"web124","namespace":"default"},"spec":{"parallelism":2,"template":{"spec":{"containers":[{"image":"proxy","name":"proxy"},{"image":"app:2","name":"app","ports":[{"containerPort":443}],"resources":{"limits":{"memory":"1Gi"},"requests":{"memory":"0.5Gi"}}}],"initContainers":[],"nodeSelector":{},"restartPolicy":"Never"}}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     batch.kubernetes.io/controller-uid: <uid>
|     batch.kubernetes.io/job-name: web124
|     controller-uid: <uid>
|     job-name: web124
|     team: b
|   managedFields:
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:labels:
|           f:team: {}
|       f:spec:
|         f:backoffLimit: {}
|         f:completionMode: {}
|         f:manualSelector: {}
|         f:parallelism: {}
|         f:podReplacementPolicy: {}
|         f:suspend: {}
|         f:template:
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:image: {}
|                 f:imagePullPolicy: {}
|                 f:name: {}
|                 f:ports:
|                   .: {}
|                   k:{"containerPort":443,"protocol":"TCP"}:
|                     .: {}
|                     f:containerPort: {}
|                     f:protocol: {}
|                 f:resources:
|                   .: {}
|                   f:limits:
|                     .: {}
|                     f:memory: {}
|                   f:requests:
|                     .: {}
|                     f:memory: {}
|                 f:terminationMessagePath: {}
|                 f:terminationMessagePolicy: {}
|               k:{"name":"proxy"}:
|                 .: {}
|                 f:image: {}
|                 f:imagePullPolicy: {}
|                 f:name: {}
|                 f:resources: {}
|                 f:terminationMessagePath: {}
|                 f:terminationMessagePolicy: {}
|             f:dnsPolicy: {}
|             f:restartPolicy: {}
|             f:schedulerName: {}
|             f:securityContext: {}
|             f:terminationGracePeriodSeconds: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   name: web124
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   backoffLimit: 6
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
|         batch.kubernetes.io/job-name: web124
|         controller-uid: <uid>
|         job-name: web124
|     spec:
|       containers:
|       - image: proxy
|         imagePullPolicy: Always
|         name: proxy
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       - image: app:2
|         imagePullPolicy: IfNotPresent
|         name: app
|         ports:
|         - containerPort: 443
|           protocol: TCP
|         resources:
|           limits:
|             memory: 1Gi
|           requests:
|             memory: 512Mi
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Never
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status: {}
