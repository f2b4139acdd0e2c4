# Every default of a Pod, and the warnings about what is deprecated or repeated.
$ cat > pod.yaml <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: a.b, labels: {a: b, z: w}, annotations: {scheduler.alpha.kubernetes.io/critical-pod: "", seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/a: runtime/default, container.apparmor.security.beta.kubernetes.io/a: runtime/default, security.alpha.kubernetes.io/sysctls: a}}
> spec:
>   hostNetwork: true
>   serviceAccount: old
>   terminationGracePeriodSeconds: -3
>   imagePullSecrets: [{name: a}, {name: a}, {name: ""}, {name: " a"}]
>   hostAliases: [{ip: 1.1.1.1}, {ip: 1.1.1.1}, {ip: 01.1.1.1}]
>   dnsConfig: {nameservers: [1.1.1.01]}
>   tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists},{key: node-role.kubernetes.io/master}]
>   topologySpreadConstraints: [{maxSkew: 1, topologyKey: failure-domain.beta.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}, {maxSkew: 1, topologyKey: b, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [a]}]
>   affinity:
>     nodeAffinity:
>       requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}
>       preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: beta.kubernetes.io/os, operator: In, values: ["a b"]}]}}]
>     podAffinity:
>       requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a}, {topologyKey: a, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [z]}]
>     podAntiAffinity:
>       preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: a}}]
>   volumes:
>   - {name: a}
>   - {name: b, hostPath: {path: /a}}
>   - {name: f, secret: {secretName: a, items: [{key: a, path: a}, {key: b, path: a/b}, {key: c, path: a}]}}
>   - {name: h, iscsi: {targetPortal: a, iqn: iqn.2001-04.com.example:a, lun: 1}}
>   - {name: l, rbd: {monitors: [a], image: a}}
>   - {name: p, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}, {path: a, resourceFieldRef: {containerName: a, resource: limits.cpu}}]}}
>   - {name: s, configMap: {name: a, items: [{key: a, path: a}, {key: b, path: a}]}}
>   - {name: x, azureDisk: {diskName: a, diskURI: "https://a"}}
>   - {name: z, projected: {sources: [{serviceAccountToken: {path: a}}, {}, {downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}}, {secret: {name: s, items: [{key: a, path: a/b}]}}]}}
>   - {name: aa, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}
>   - {name: ad, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1.0001}}}}}}
>   initContainers: [{name: i, image: "a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", ports: [{containerPort: 80, name: p}]}, {name: j, image: A}, {name: k, image: "h:5/a"}, {name: l, image: "a@sha256:aa"}]
>   containers:
>   - name: a
>     image: a
>     ports: [{containerPort: 80, name: p}]
>     env: [{name: A}, {name: A, value: $(A)}, {name: A, value: "x$(A)"}, {name: B, valueFrom: {fieldRef: {fieldPath: spec.host}}}, {name: B}, {name: B}]
>     resources: {limits: {cpu: 0.0001, memory: 0.5, ephemeral-storage: 1.5}}
>     livenessProbe: {httpGet: {port: 1}}
>     readinessProbe: {grpc: {port: 1}}
>     lifecycle: {preStop: {httpGet: {port: 1}}}
> EOF
$ k create -f pod.yaml -o yaml
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     container.apparmor.security.beta.kubernetes.io/a: runtime/default
|     container.seccomp.security.alpha.kubernetes.io/a: runtime/default
|     scheduler.alpha.kubernetes.io/critical-pod: ""
|     seccomp.security.alpha.kubernetes.io/pod: runtime/default
|     security.alpha.kubernetes.io/sysctls: a
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     a: b
|     z: w
|   name: a.b
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   affinity:
|     nodeAffinity:
|       preferredDuringSchedulingIgnoredDuringExecution:
|       - preference:
|           matchExpressions:
|           - key: beta.kubernetes.io/os
|             operator: In
|             values:
|             - a b
|         weight: 1
|       requiredDuringSchedulingIgnoredDuringExecution:
|         nodeSelectorTerms:
|         - matchExpressions:
|           - key: beta.kubernetes.io/os
|             operator: Exists
|     podAffinity:
|       requiredDuringSchedulingIgnoredDuringExecution:
|       - topologyKey: a
|       - labelSelector:
|           matchExpressions:
|           - key: a
|             operator: In
|             values:
|             - b
|           - key: z
|             operator: NotIn
|             values:
|             - w
|         matchLabelKeys:
|         - a
|         mismatchLabelKeys:
|         - z
|         topologyKey: a
|     podAntiAffinity:
|       preferredDuringSchedulingIgnoredDuringExecution:
|       - podAffinityTerm:
|           topologyKey: a
|         weight: 1
|   containers:
|   - env:
|     - name: A
|     - name: A
|       value: $(A)
|     - name: A
|       value: x$(A)
|     - name: B
|       valueFrom:
|         fieldRef:
|           apiVersion: v1
|           fieldPath: spec.host
|     - name: B
|     - name: B
|     image: a
|     imagePullPolicy: Always
|     lifecycle:
|       preStop:
|         httpGet:
|           path: /
|           port: 1
|           scheme: HTTP
|     livenessProbe:
|       failureThreshold: 3
|       httpGet:
|         path: /
|         port: 1
|         scheme: HTTP
|       periodSeconds: 10
|       successThreshold: 1
|       timeoutSeconds: 1
|     name: a
|     ports:
|     - containerPort: 80
|       hostPort: 80
|       name: p
|       protocol: TCP
|     readinessProbe:
|       failureThreshold: 3
|       grpc:
|         port: 1
|         service: ""
|       periodSeconds: 10
|       successThreshold: 1
|       timeoutSeconds: 1
|     resources:
|       limits:
|         cpu: 1m
|         ephemeral-storage: 1500m
|         memory: 500m
|       requests:
|         cpu: 1m
|         ephemeral-storage: 1500m
|         memory: 500m
|     securityContext:
|       appArmorProfile:
|         type: RuntimeDefault
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   dnsConfig:
|     nameservers:
|     - 1.1.1.01
|   dnsPolicy: ClusterFirst
|   enableServiceLinks: true
|   hostAliases:
|   - ip: 1.1.1.1
|   - ip: 1.1.1.1
|   - ip: 01.1.1.1
|   hostNetwork: true
|   imagePullSecrets:
|   - name: a
|   - name: a
|   - {}
|   - name: ' a'
|   initContainers:
|   - image: a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
|     imagePullPolicy: Always
|     name: i
|     ports:
|     - containerPort: 80
|       hostPort: 80
|       name: p
|       protocol: TCP
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   - image: A
|     imagePullPolicy: IfNotPresent
|     name: j
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   - image: h:5/a
|     imagePullPolicy: Always
|     name: k
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   - image: a@sha256:aa
|     imagePullPolicy: IfNotPresent
|     name: l
|     resources: {}
|     terminationMessagePath: /dev/termination-log
|     terminationMessagePolicy: File
|   preemptionPolicy: PreemptLowerPriority
|   priority: 0
|   restartPolicy: Always
|   schedulerName: default-scheduler
|   securityContext: {}
|   serviceAccount: old
|   serviceAccountName: old
|   terminationGracePeriodSeconds: 1
|   tolerations:
|   - key: node.kubernetes.io/not-ready
|     operator: Exists
|   - key: node-role.kubernetes.io/master
|   - effect: NoExecute
|     key: node.kubernetes.io/unreachable
|     operator: Exists
|     tolerationSeconds: 300
|   topologySpreadConstraints:
|   - maxSkew: 1
|     topologyKey: failure-domain.beta.kubernetes.io/zone
|     whenUnsatisfiable: DoNotSchedule
|   - labelSelector:
|       matchExpressions:
|       - key: a
|         operator: In
|         values:
|         - b
|     matchLabelKeys:
|     - a
|     maxSkew: 1
|     topologyKey: b
|     whenUnsatisfiable: DoNotSchedule
|   volumes:
|   - emptyDir: {}
|     name: a
|   - hostPath:
|       path: /a
|       type: ""
|     name: b
|   - name: f
|     secret:
|       defaultMode: 420
|       items:
|       - key: a
|         path: a
|       - key: b
|         path: a/b
|       - key: c
|         path: a
|       secretName: a
|   - iscsi:
|       iqn: iqn.2001-04.com.example:a
|       iscsiInterface: default
|       lun: 1
|       targetPortal: a
|     name: h
|   - name: l
|     rbd:
|       image: a
|       keyring: /etc/ceph/keyring
|       monitors:
|       - a
|       pool: rbd
|       user: admin
|   - downwardAPI:
|       defaultMode: 420
|       items:
|       - fieldRef:
|           apiVersion: v1
|           fieldPath: metadata.name
|         path: a
|       - path: a
|         resourceFieldRef:
|           containerName: a
|           divisor: "0"
|           resource: limits.cpu
|     name: p
|   - configMap:
|       defaultMode: 420
|       items:
|       - key: a
|         path: a
|       - key: b
|         path: a
|       name: a
|     name: s
|   - azureDisk:
|       cachingMode: ReadWrite
|       diskName: a
|       diskURI: https://a
|       fsType: ext4
|       kind: Shared
|       readOnly: false
|     name: x
|   - name: z
|     projected:
|       defaultMode: 420
|       sources:
|       - serviceAccountToken:
|           expirationSeconds: 3600
|           path: a
|       - {}
|       - downwardAPI:
|           items:
|           - fieldRef:
|               apiVersion: v1
|               fieldPath: metadata.name
|             path: a
|       - secret:
|           items:
|           - key: a
|             path: a/b
|           name: s
|   - name: aa
|     scaleIO:
|       fsType: xfs
|       gateway: a
|       secretRef:
|         name: a
|       storageMode: ThinProvisioned
|       system: a
|       volumeName: a
|   - ephemeral:
|       volumeClaimTemplate:
|         metadata: {}
|         spec:
|           accessModes:
|           - ReadWriteOnce
|           resources:
|             requests:
|               storage: 1001m
|           volumeMode: Filesystem
|     name: ad
| status:
|   phase: Pending
|   qosClass: Burstable
! Warning: metadata.annotations[container.apparmor.security.beta.kubernetes.io/a]: deprecated since v1.30; use the "appArmorProfile" field instead
! Warning: metadata.name: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
! Warning: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/os is deprecated since v1.14; use "kubernetes.io/os" instead
! Warning: spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].key: beta.kubernetes.io/os is deprecated since v1.14; use "kubernetes.io/os" instead
! Warning: spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].values[0]: a b is invalid, a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end wit
! Warning: spec.topologySpreadConstraints[0].topologyKey: failure-domain.beta.kubernetes.io/zone is deprecated since v1.17; use "topology.kubernetes.io/zone" instead
! Warning: spec.topologySpreadConstraints[0].labelSelector: a null labelSelector results in matching no pod
! Warning: metadata.annotations[scheduler.alpha.kubernetes.io/critical-pod]: non-functional in v1.16+; use the "priorityClassName" field instead
! Warning: metadata.annotations[security.alpha.kubernetes.io/sysctls]: non-functional in v1.11+; use the "sysctls" field instead
! Warning: spec.volumes[4].rbd: deprecated in v1.28, non-functional in v1.31+
! Warning: spec.volumes[9].scaleIO: deprecated in v1.16, non-functional in v1.22+
! Warning: spec.volumes[10].ephemeral.volumeClaimTemplate.spec.resources.requests[storage]: fractional byte value "1001m" is invalid, must be an integer
! Warning: volume "f" (Secret "a"): overlapping paths: "a/b" with "a"
! Warning: volume "f" (Secret "a"): overlapping paths: "a" with "a"
! Warning: volume "f" (Secret "a"): overlapping paths: "a" with "a/b"
! Warning: volume "p" (DownwardAPI): overlapping paths: "a" with "a"
! Warning: volume "s" (ConfigMap "a"): overlapping paths: "a" with "a"
! Warning: volume "z" (Projected) has no sources provided
! Warning: volume "z" (Projected): overlapping paths: "a" (DownwardAPI) with "a" (ServiceAccountToken)
! Warning: volume "z" (Projected): overlapping paths: "a/b" (Secret "s") with "a" (ServiceAccountToken)
! Warning: volume "z" (Projected): overlapping paths: "a/b" (Secret "s") with "a" (DownwardAPI)
! Warning: spec.hostAliases[1].ip: duplicate ip "1.1.1.1"
! Warning: spec.imagePullSecrets[1].name: duplicate name "a"
! Warning: spec.imagePullSecrets[2].name: invalid empty name ""
! Warning: metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]: non-functional in v1.27+; use the "seccompProfile" field instead
! Warning: metadata.annotations[container.seccomp.security.alpha.kubernetes.io/a]: non-functional in v1.27+; use the "seccompProfile" field instead
! Warning: spec.containers[0].resources.limits[memory]: fractional byte value "500m" is invalid, must be an integer
! Warning: spec.containers[0].resources.requests[memory]: fractional byte value "500m" is invalid, must be an integer
! Warning: spec.containers[0].resources.limits[ephemeral-storage]: fractional byte value "1500m" is invalid, must be an integer
! Warning: spec.containers[0].resources.requests[ephemeral-storage]: fractional byte value "1500m" is invalid, must be an integer
! Warning: spec.containers[0].env[1]: hides previous definition of "A", which may be dropped when using apply
! Warning: spec.containers[0].env[4]: hides previous definition of "B", which may be dropped when using apply
! Warning: spec.containers[0].env[5]: hides previous definition of "B", which may be dropped when using apply
! Warning: spec.containers[0].ports[0]: duplicate port definition with spec.initContainers[0].ports[0]
! Warning: spec.containers[0].ports[0]: duplicate port name "p" with spec.initContainers[0].ports[0], services and probes that select ports by name will use spec.initContainers[0].ports[0]
! Warning: spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector: a null labelSelector results in matching no pod
! Warning: spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.labelSelector: a null labelSelector results in matching no pod
! Warning: spec.dnsConfig.nameservers[0]: non-standard IP address "1.1.1.01" will be considered invalid in a future Kubernetes release: use "1.1.1.1"
$ k get pods -o wide
| NAME   READY   STATUS    RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
| a.b    0/1     Pending   0          <age>   <none>   <none>   <none>           <none>
$ k run gated --image=a --overrides='{"spec":{"schedulingGates":[{"name":"a"}],"readinessGates":[{"conditionType":"a"}]}}' -o jsonpath='{.status}'
| {"conditions":[{"lastProbeTime":null,"lastTransitionTime":"<time>","message":"Scheduling is blocked due to non-empty scheduling gates","reason":"SchedulingGated","status":"False","type":"PodScheduled"}],"phase":"Pending","qosClass":"BestEffort"}
\ no newline
$ k get pod gated -o wide
| NAME    READY   STATUS            RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
| gated   0/1     SchedulingGated   0          <age>   <none>   <none>   <none>           0/1
