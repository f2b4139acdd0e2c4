# The generators of policy objects.
$ kubectl create quota a --hard=cpu=0.5,pods=2 --scopes=BestEffort $do
| apiVersion: v1
| kind: ResourceQuota
| metadata:
|   name: a
| spec:
|   hard:
|     cpu: 500m
|     pods: "2"
|   scopes:
|   - BestEffort
| status: {}
$ kubectl create quota a --hard=cpu
! error: Invalid argument syntax cpu, expected <resource>=<value>
? 1
$ kubectl create pdb a
! error: a selector must be specified
? 1
$ kubectl create pdb a --selector=a=b
! error: one of min-available or max-unavailable must be specified
? 1
$ kubectl create pdb a --selector=a=b --min-available=x
! error: invalid format specified for min-available
? 1
$ kubectl create pdb a --selector='a=b,c in (d),!e' --min-available=50% $do
| apiVersion: policy/v1
| kind: PodDisruptionBudget
| metadata:
|   name: a
| spec:
|   minAvailable: 50%
|   selector:
|     matchExpressions:
|     - key: c
|       operator: In
|       values:
|       - d
|     - key: e
|       operator: DoesNotExist
|     matchLabels:
|       a: b
| status:
|   currentHealthy: 0
|   desiredHealthy: 0
|   disruptionsAllowed: 0
|   expectedPods: 0
$ kubectl create pdb a --selector='a!=b' --min-available=1
! error: "!=" is not a valid label selector operator
? 1
$ kubectl create pdb a --selector=a=b --max-unavailable=1 && kubectl create pdb a --selector=a=b --max-unavailable=1
| poddisruptionbudget.policy/a created
! error: failed to create poddisruptionbudgets: poddisruptionbudgets.policy "a" already exists
? 1
$ kubectl create pc a --value=1 --description=x --global-default $do
| apiVersion: scheduling.k8s.io/v1
| description: x
| globalDefault: true
| kind: PriorityClass
| metadata:
|   name: a
| preemptionPolicy: PreemptLowerPriority
| value: 1
$ kubectl create pc a --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"scheduling.k8s.io/v1","kind":"PriorityClass","metadata":{"name":"a"},"preemptionPolicy":"PreemptLowerPriority","value":0}
