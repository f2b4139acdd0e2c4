# The Pod Security labels of a namespace refuse Pods and warn about templates.
$ k run old --image=a
| pod/old created
$ k run older --image=a
| pod/older created
$ k label namespace default pod-security.kubernetes.io/enforce=baseline
| namespace/default labeled
$ cat > pods.yaml <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: host}
> spec:
>   hostNetwork: true
>   securityContext: {runAsUser: 0, sysctls: [{name: a.b, value: a}], seccompProfile: {type: Unconfined}}
>   volumes: [{name: h, hostPath: {path: /a}}, {name: f, nfs: {server: a, path: /a}}]
>   containers: [{name: a, image: a, ports: [{containerPort: 80}], securityContext: {capabilities: {add: [NET_ADMIN]}, runAsNonRoot: false}}, {name: b, image: b}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: unconfined}
> spec:
>   securityContext: {seLinuxOptions: {type: x, user: u}, appArmorProfile: {type: Unconfined}}
>   containers: [{name: a, image: a, livenessProbe: {httpGet: {host: h, port: 1}}, securityContext: {seLinuxOptions: {role: r}}}]
> EOF
$ k create -f pods.yaml
! Error from server (Forbidden): error when creating "pods.yaml": pods "host" is forbidden: violates PodSecurity "baseline:latest": non-default capabilities (container "a" must not include "NET_ADMIN" in securityContext.capabilities.add), host namespaces (hostNetwork=true), hostPath volumes (volume "h"), hostPort (container "a" uses hostPort 80), seccompProfile (pod must not set securityContext.seccompProfile.type to "Unconfined"), forbidden sysctls (a.b)
! Error from server (Forbidden): error when creating "pods.yaml": pods "unconfined" is forbidden: violates PodSecurity "baseline:latest": forbidden AppArmor profile (pod must not set AppArmor profile type to "Unconfined"), probe or lifecycle host (container "a" uses probe or lifecycle host "h"), seLinuxOptions (pod and container "a" set forbidden securityContext.seLinuxOptions: type "x"; user may not be set; role may not be set)
? 1
$ k label namespace default pod-security.kubernetes.io/enforce=restricted --overwrite
| namespace/default labeled
! Warning: existing pods in namespace "default" violate the new PodSecurity enforce level "restricted:latest"
! Warning: old (and 1 other pod): allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true, seccompProfile
$ k create -f pods.yaml
! Error from server (Forbidden): error when creating "pods.yaml": pods "host" is forbidden: violates PodSecurity "restricted:latest": host namespaces (hostNetwork=true), hostPort (container "a" uses hostPort 80), forbidden sysctls (a.b), allowPrivilegeEscalation != false (containers "a", "b" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (containers "a", "b" must set securityContext.capabilities.drop=["ALL"]; container "a" must not include "NET_ADMIN" in securityContext.capabilities.add), restricted volume types (volumes "h", "f" use restricted volume types "hostPath", "nfs"), runAsNonRoot != true (container "a" must not set securityContext.runAsNonRoot=false), runAsUser=0 (pod must not set runAsUser=0), seccompProfile (pod must not set securityContext.seccompProfile.type to "Unconfined")
! Error from server (Forbidden): error when creating "pods.yaml": pods "unconfined" is forbidden: violates PodSecurity "restricted:latest": forbidden AppArmor profile (pod must not set AppArmor profile type to "Unconfined"), probe or lifecycle host (container "a" uses probe or lifecycle host "h"), seLinuxOptions (pod and container "a" set forbidden securityContext.seLinuxOptions: type "x"; user may not be set; role may not be set), allowPrivilegeEscalation != false (container "a" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "a" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "a" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "a" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
? 1
$ k create deployment web --image=a
| deployment.apps/web created
! Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "a" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "a" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "a" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "a" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
$ k label pod old a=b
| pod/old labeled
$ k set image pod old old=b
! error: failed to patch image update to pod template: pods "old" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "old" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "old" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "old" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "old" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
? 1
$ k label namespace default pod-security.kubernetes.io/enforce- pod-security.kubernetes.io/warn=restricted pod-security.kubernetes.io/warn-version=v1.21
| namespace/default labeled
$ k run new --image=a
| pod/new created
! Warning: would violate PodSecurity "restricted:v1.21": allowPrivilegeEscalation != false (container "new" must set securityContext.allowPrivilegeEscalation=false), runAsNonRoot != true (pod or container "new" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "new" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
