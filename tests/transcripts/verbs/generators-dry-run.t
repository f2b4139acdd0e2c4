# Each generator's client dry run in another namespace.
$ k create deployment a --image=a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Deployment\",\"apiVersion\":\"apps/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\",\"labels\":{\"app\":\"a\"}},\"spec\":{\"replicas\":1,\"selector\":{\"matchLabels\":{\"app\":\"a\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"a\"}},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}]}},\"strategy\":{}},\"status\":{}}\n"},"labels":{"app":"a"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create configmap a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ConfigMap\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create secret generic a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Secret\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create secret docker-registry b --docker-username=a --docker-password=b -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Secret\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"b\",\"namespace\":\"kube-public\"},\"data\":{\".dockerconfigjson\":\"eyJhdXRocyI6eyJodHRwczovL2luZGV4LmRvY2tlci5pby92MS8iOnsidXNlcm5hbWUiOiJhIiwicGFzc3dvcmQiOiJiIiwiYXV0aCI6IllUcGkifX19\"},\"type\":\"kubernetes.io/dockerconfigjson\"}\n"},"name":"b","namespace":"kube-public"}
\ no newline
$ k create namespace a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Namespace\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\"},\"spec\":{},\"status\":{}}\n"},"name":"a"}
\ no newline
$ k create service clusterip a --tcp=80 -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"labels":{"app":"a"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create service nodeport b --tcp=80 -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"labels":{"app":"b"},"name":"b","namespace":"kube-public"}
\ no newline
$ k create service loadbalancer c --tcp=80 -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"labels":{"app":"c"},"name":"c","namespace":"kube-public"}
\ no newline
$ k create service externalname d --external-name=a.b -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"labels":{"app":"d"},"name":"d","namespace":"kube-public"}
\ no newline
$ k create job a --image=a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Job\",\"apiVersion\":\"batch/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"spec\":{\"template\":{\"metadata\":{},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}],\"restartPolicy\":\"Never\"}}},\"status\":{}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create cronjob a --image=a --schedule=@daily -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"CronJob\",\"apiVersion\":\"batch/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"spec\":{\"schedule\":\"@daily\",\"jobTemplate\":{\"metadata\":{\"name\":\"a\"},\"spec\":{\"template\":{\"metadata\":{},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\",\"resources\":{}}],\"restartPolicy\":\"OnFailure\"}}}}},\"status\":{}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create serviceaccount a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ServiceAccount\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create ingress a --rule=a/=s:80 -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Ingress\",\"apiVersion\":\"networking.k8s.io/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"spec\":{\"rules\":[{\"host\":\"a\",\"http\":{\"paths\":[{\"path\":\"/\",\"pathType\":\"Exact\",\"backend\":{\"service\":{\"name\":\"s\",\"port\":{\"number\":80}}}}]}}]},\"status\":{\"loadBalancer\":{}}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create role a --verb=get --resource=pods -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Role\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"rules\":[{\"verbs\":[\"get\"],\"apiGroups\":[\"\"],\"resources\":[\"pods\"]}]}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create clusterrole a --verb=get --resource=pods -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ClusterRole\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"rules\":[{\"verbs\":[\"get\"],\"apiGroups\":[\"\"],\"resources\":[\"pods\"]}]}\n"},"name":"a"}
\ no newline
$ k create rolebinding a --role=a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"RoleBinding\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"roleRef\":{\"apiGroup\":\"rbac.authorization.k8s.io\",\"kind\":\"Role\",\"name\":\"a\"}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create clusterrolebinding a --clusterrole=a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ClusterRoleBinding\",\"apiVersion\":\"rbac.authorization.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"roleRef\":{\"apiGroup\":\"rbac.authorization.k8s.io\",\"kind\":\"ClusterRole\",\"name\":\"a\"}}\n"},"name":"a"}
\ no newline
$ k create quota a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ResourceQuota\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"spec\":{},\"status\":{}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create pdb a --selector=a=b --min-available=1 -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"PodDisruptionBudget\",\"apiVersion\":\"policy/v1\",\"metadata\":{\"name\":\"a\",\"namespace\":\"kube-public\"},\"spec\":{\"minAvailable\":1,\"selector\":{\"matchLabels\":{\"a\":\"b\"}}},\"status\":{\"disruptionsAllowed\":0,\"currentHealthy\":0,\"desiredHealthy\":0,\"expectedPods\":0}}\n"},"name":"a","namespace":"kube-public"}
\ no newline
$ k create priorityclass a -n kube-public --save-config --dry-run=client -o jsonpath='{.metadata}'
| {"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"PriorityClass\",\"apiVersion\":\"scheduling.k8s.io/v1\",\"metadata\":{\"name\":\"a\"},\"value\":0,\"preemptionPolicy\":\"PreemptLowerPriority\"}\n"},"name":"a"}
\ no newline
$ k create deployment a --image=a --dry-run=server
| deployment.apps/a created (server dry run)
$ k create configmap a --dry-run=server
| configmap/a created (server dry run)
$ k create secret generic a --dry-run=server
| secret/a created (server dry run)
$ k create secret docker-registry b --docker-username=a --docker-password=b --dry-run=server
| secret/b created (server dry run)
$ k create namespace a --dry-run=server
| namespace/a created (server dry run)
$ k create service clusterip a --tcp=80 --dry-run=server
| service/a created (server dry run)
$ k create service nodeport b --tcp=80 --dry-run=server
| service/b created (server dry run)
$ k create service loadbalancer c --tcp=80 --dry-run=server
| service/c created (server dry run)
$ k create service externalname d --external-name=a.b --dry-run=server
| service/d created (server dry run)
$ k create job a --image=a --dry-run=server
| job.batch/a created (server dry run)
$ k create cronjob a --image=a --schedule=@daily --dry-run=server
| cronjob.batch/a created (server dry run)
$ k create serviceaccount a --dry-run=server
| serviceaccount/a created (server dry run)
$ k create ingress a --rule=a/=s:80 --dry-run=server
| ingress.networking.k8s.io/a created (server dry run)
$ k create role a --verb=get --resource=pods --dry-run=server
| role.rbac.authorization.k8s.io/a created (server dry run)
$ k create clusterrole a --verb=get --resource=pods --dry-run=server
| clusterrole.rbac.authorization.k8s.io/a created (server dry run)
$ k create rolebinding a --role=a --dry-run=server
| rolebinding.rbac.authorization.k8s.io/a created (server dry run)
$ k create clusterrolebinding a --clusterrole=a --dry-run=server
| clusterrolebinding.rbac.authorization.k8s.io/a created (server dry run)
$ k create quota a --dry-run=server
| resourcequota/a created (server dry run)
$ k create pdb a --selector=a=b --min-available=1 --dry-run=server
| poddisruptionbudget.policy/a created (server dry run)
$ k create priorityclass a --dry-run=server
| priorityclass.scheduling.k8s.io/a created (server dry run)
