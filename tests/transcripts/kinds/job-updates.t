# A Job's labels, and the template that may change only before it starts.
$ cat > job.yaml <<'EOF'
> apiVersion: batch/v1
> kind: Job
> metadata: {name: a}
> spec:
>   suspend: true
>   parallelism: 2
>   template:
>     metadata: {labels: {app: a}}
>     spec: {restartPolicy: Never, containers: [{name: a, image: a, env: [{name: A, value: "<b>"}]}]}
> EOF
$ k create -f job.yaml -o yaml --show-managed-fields
| apiVersion: batch/v1
| kind: Job
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     app: a
|     batch.kubernetes.io/controller-uid: <uid>
|     batch.kubernetes.io/job-name: a
|     controller-uid: <uid>
|     job-name: a
|   managedFields:
|   - apiVersion: batch/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:app: {}
|       f:spec:
|         f:backoffLimit: {}
|         f:completionMode: {}
|         f:manualSelector: {}
|         f:parallelism: {}
|         f:podReplacementPolicy: {}
|         f:suspend: {}
|         f:template:
|           f:metadata:
|             f:labels:
|               .: {}
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"a"}:
|                 .: {}
|                 f:env:
|                   .: {}
|                   k:{"name":"A"}:
|                     .: {}
|                     f:name: {}
|                     f:value: {}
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
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: a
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
|   suspend: true
|   template:
|     metadata:
|       labels:
|         app: a
|         batch.kubernetes.io/controller-uid: <uid>
|         batch.kubernetes.io/job-name: a
|         controller-uid: <uid>
|         job-name: a
|     spec:
|       containers:
|       - env:
|         - name: A
|           value: <b>
|         image: a
|         imagePullPolicy: Always
|         name: a
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Never
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status: {}
$ sed 's/metadata: {name: a}/metadata: {name: b}/' job.yaml | k apply --server-side -f - -o jsonpath='{.metadata.labels}'
| {"app":"a","batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"b","controller-uid":"<uid>","job-name":"b"}
\ no newline
$ k patch job a -p '{"spec":{"template":{"spec":{"nodeSelector":{"a":"b"}}}}}'
| job.batch/a patched
$ k set image job a a=b
! error: failed to patch image update to pod template: Job.batch "a" is invalid: spec.template: Invalid value: {"labels":{"app":"a","batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"a","controller-uid":"<uid>","job-name":"a"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"a","Image":"b","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":[{"Name":"A","Value":"\u003cb\u003e","ValueFrom":null}],"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":{"a":"b"},"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
? 1
$ k patch job a -p '{"spec":{"completions":3,"completionMode":"Indexed","backoffLimitPerIndex":1,"managedBy":"a/b"}}'
! The Job "a" is invalid: 
! * spec.completions: Invalid value: 3: can only be modified in tandem with spec.parallelism
! * spec.completionMode: Invalid value: "Indexed": field is immutable
! * spec.backoffLimitPerIndex: Invalid value: 1: field is immutable
! * spec.managedBy: Invalid value: "a/b": field is immutable
? 1
$ k get jobs -o wide
| NAME   STATUS    COMPLETIONS   DURATION   AGE   CONTAINERS   IMAGES   SELECTOR
| a      Running   0/1 of 2                 <age>   a            a        batch.kubernetes.io/controller-uid=<uid>
| b      Running   0/1 of 2                 <age>   a            a        batch.kubernetes.io/controller-uid=<uid>
