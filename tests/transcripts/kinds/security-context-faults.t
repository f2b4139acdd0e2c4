# Security contexts, host namespaces and the operating system.
$ k create -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: a}
> spec:
>   hostNetwork: true
>   hostPID: true
>   hostUsers: false
>   shareProcessNamespace: true
>   os: {name: windows}
>   securityContext: {fsGroup: -1, sysctls: [{name: A B, value: a}, {name: net.a, value: a}], fsGroupChangePolicy: x, seccompProfile: {type: Localhost}}
>   containers:
>   - name: a
>     image: a
>     ports: [{containerPort: 1, hostPort: 2}]
>     securityContext: {privileged: true, allowPrivilegeEscalation: false, runAsUser: -1, procMount: x, seccompProfile: {type: x, localhostProfile: a}, appArmorProfile: {type: Localhost}}
> EOF
! The Pod "a" is invalid: 
! * spec.containers[0].securityContext.privileged: Forbidden: disallowed by cluster policy
! * spec.containers[0].securityContext.runAsUser: Invalid value: -1: must be between 0 and 2147483647, inclusive
! * spec.containers[0].securityContext.procMount: Unsupported value: "x": supported values: "Default", "Unmasked"
! * spec.containers[0].securityContext.seccompProfile.type: Unsupported value: "x": supported values: "Localhost", "RuntimeDefault", "Unconfined"
! * spec.containers[0].securityContext.seccompProfile.localhostProfile: Invalid value: {"Type":"x","LocalhostProfile":"a"}: can only be set when seccomp type is Localhost
! * spec.containers[0].securityContext: Invalid value: {"Capabilities":null,"Privileged":true,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":-1,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":false,"ProcMount":"x","SeccompProfile":{"Type":"x","LocalhostProfile":"a"},"AppArmorProfile":{"Type":"Localhost","LocalhostProfile":null}}: cannot set `allowPrivilegeEscalation` to false and `privileged` to true
! * spec.containers[0].securityContext.appArmorProfile.localhostProfile: Required value: must be set when AppArmor type is Localhost
! * spec.containers[0].ports[0].hostPort: Invalid value: 2: must match `containerPort` when `hostNetwork` is true
! * spec.securityContext.fsGroup: Invalid value: -1: must be between 0 and 2147483647, inclusive
! * spec.securityContext.shareProcessNamespace: Invalid value: true: ShareProcessNamespace and HostPID cannot both be enabled
! * spec.securityContext.sysctls[0].name: Invalid value: "A B": must have at most 253 characters and match regex ^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$
! * spec.securityContext.sysctls[1].name: Invalid value: "net.a": may not be specified when 'hostNetwork' is true
! * spec.securityContext.fsGroupChangePolicy: Unsupported value: "x": supported values: "Always", "OnRootMismatch"
! * spec.securityContext.seccompProfile.localhostProfile: Required value: must be set when seccomp type is Localhost
! * spec.hostNetwork: Forbidden: when `hostUsers` is false
! * spec.HostPID: Forbidden: when `hostUsers` is false
! * spec.hostUsers: Forbidden: cannot be set for a windows pod
! * spec.hostPID: Forbidden: cannot be set for a windows pod
! * spec.securityContext.seccompProfile: Forbidden: cannot be set for a windows pod
! * spec.securityContext.fsGroup: Forbidden: cannot be set for a windows pod
! * spec.securityContext.fsGroupChangePolicy: Forbidden: cannot be set for a windows pod
! * spec.securityContext.sysctls: Forbidden: cannot be set for a windows pod
! * spec.shareProcessNamespace: Forbidden: cannot be set for a windows pod
! * spec.containers[0].securityContext.appArmorProfile: Forbidden: cannot be set for a windows pod
! * spec.containers[0].securityContext.seccompProfile: Forbidden: cannot be set for a windows pod
! * spec.containers[0].securityContext.privileged: Forbidden: cannot be set for a windows pod
! * spec.containers[0].securityContext.allowPrivilegeEscalation: Forbidden: cannot be set for a windows pod
! * spec.containers[0].securityContext.procMount: Forbidden: cannot be set for a windows pod
! * spec.containers[0].securityContext.runAsUser: Forbidden: cannot be set for a windows pod
? 1
