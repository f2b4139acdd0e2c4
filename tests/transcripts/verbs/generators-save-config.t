# Which generators honour --save-config and --field-manager.
$ k create deployment a --image=a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Deployment\",\"apiVersion\":\"apps/v1\",\"metadata\":{\"name\":\"a\",\"labels\":{\"app\":\"a\"}},\"spec\":{\"replicas\":1,\"selector\":{\"matchLabels\":{\"app\":\"a\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"a\"}},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}]}},\"strategy\":{}},\"status\":{}}\n"}
\ no newline
$ k create configmap a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ConfigMap\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\"}}\n"}
\ no newline
$ k create secret generic a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Secret\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\"}}\n"}
\ no newline
$ k create secret docker-registry b --docker-username=a --docker-password=b --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Secret\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"b\"},\"data\":{\".dockerconfigjson\":\"eyJhdXRocyI6eyJodHRwczovL2luZGV4LmRvY2tlci5pby92MS8iOnsidXNlcm5hbWUiOiJhIiwicGFzc3dvcmQiOiJiIiwiYXV0aCI6IllUcGkifX19\"},\"type\":\"kubernetes.io/dockerconfigjson\"}\n"}
\ no newline
$ k create namespace a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Namespace\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{},\"status\":{}}\n"}
\ no newline
$ k create service clusterip a --tcp=80 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me 
\ no newline
$ k create service nodeport b --tcp=80 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me 
\ no newline
$ k create service loadbalancer c --tcp=80 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me 
\ no newline
$ k create service externalname d --external-name=a.b --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me 
\ no newline
$ k create job a --image=a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Job\",\"apiVersion\":\"batch/v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"template\":{\"metadata\":{},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}],\"restartPolicy\":\"Never\"}}},\"status\":{}}\n"}
\ no newline
$ k create cronjob a --image=a --schedule=@daily --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"CronJob\",\"apiVersion\":\"batch/v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"schedule\":\"@daily\",\"jobTemplate\":{\"metadata\":{\"name\":\"a\"},\"spec\":{\"template\":{\"metadata\":{},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}],\"restartPolicy\":\"OnFailure\"}}}}},\"status\":{}}\n"}
\ no newline
$ k create serviceaccount a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ServiceAccount\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\"}}\n"}
\ no newline
$ k create ingress a --rule=a/=s:80 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Ingress\",\"apiVersion\":\"networking.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"rules\":[{\"host\":\"a\",\"http\":{\"paths\":[{\"path\":\"/\",\"pathType\":\"Exact\",\"backend\":{\"service\":{\"name\":\"s\",\"port\":{\"number\":80}}}}]}}]},\"status\":{\"loadBalancer\":{}}}\n"}
\ no newline
$ k create role a --verb=get --resource=pods --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Role\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"rules\":[{\"verbs\":[\"get\"],\"apiGroups\":[\"\"],\"resources\":[\"pods\"]}]}\n"}
\ no newline
$ k create clusterrole a --verb=get --resource=pods --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ClusterRole\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"rules\":[{\"verbs\":[\"get\"],\"apiGroups\":[\"\"],\"resources\":[\"pods\"]}]}\n"}
\ no newline
$ k create rolebinding a --role=a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"RoleBinding\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"roleRef\":{\"apiGroup\":\"rbac.authorization.k8s.io\",\"kind\":\"Role\",\"name\":\"a\"}}\n"}
\ no newline
$ k create clusterrolebinding a --clusterrole=a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ClusterRoleBinding\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"roleRef\":{\"apiGroup\":\"rbac.authorization.k8s.io\",\"kind\":\"ClusterRole\",\"name\":\"a\"}}\n"}
\ no newline
$ k create quota a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ResourceQuota\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{},\"status\":{}}\n"}
\ no newline
$ k create pdb a --selector=a=b --min-available=1 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"PodDisruptionBudget\",\"apiVersion\":\"policy/v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"minAvailable\":1,\"selector\":{\"matchLabels\":{\"a\":\"b\"}}},\"status\":{\"disruptionsAllowed\":0,\"currentHealthy\":0,\"desiredHealthy\":0,\"expectedPods\":0}}\n"}
\ no newline
$ k create priorityclass a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"PriorityClass\",\"apiVersion\":\"scheduling.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"value\":0,\"preemptionPolicy\":\"PreemptLowerPriority\"}\n"}
\ no newline
$ k run a --image=a --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Pod\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\",\"labels\":{\"run\":\"a\"}},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}],\"restartPolicy\":\"Always\",\"dnsPolicy\":\"ClusterFirst\"},\"status\":{}}\n"}
\ no newline
$ k expose deploy a --name=e --port=80 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Service\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"e\",\"labels\":{\"app\":\"a\"}},\"spec\":{\"ports\":[{\"protocol\":\"TCP\",\"port\":80,\"targetPort\":80}],\"selector\":{\"app\":\"a\"}},\"status\":{\"loadBalancer\":{}}}\n"}
\ no newline
$ k autoscale deploy a --max=2 --save-config --field-manager=me --show-managed-fields -o jsonpath='{.metadata.managedFields[*].manager} {.metadata.annotations}'
| me {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"HorizontalPodAutoscaler\",\"apiVersion\":\"autoscaling/v2\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"scaleTargetRef\":{\"kind\":\"Deployment\",\"name\":\"a\",\"apiVersion\":\"apps/v1\"},\"maxReplicas\":2},\"status\":{\"desiredReplicas\":0,\"currentMetrics\":null}}\n"}
\ no newline
