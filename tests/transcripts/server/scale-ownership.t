# Scaling takes the replica count from its owner; scaling to the same count splits an updater's entry in two.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: app
>         image: app:1
> EOF
$ kubectl create -f web.yaml
| deployment.apps/web created
$ kubectl scale deployment web --replicas=3
| deployment.apps/web scaled
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl Update apps/v1 scale  {"f:spec":{"f:replicas":{}}}
| kubectl-create Update apps/v1  <time> {"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
$ kubectl scale deployment web --replicas=3
| deployment.apps/web scaled
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl Update apps/v1 scale  {"f:spec":{"f:replicas":{}}}
| kubectl-create Update apps/v1  <time> {"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
$ kubectl scale deployment web --replicas=0
| deployment.apps/web scaled
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl-create Update apps/v1  <time> {"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
$ kubectl apply --server-side --field-manager=ci -f web.yaml
| deployment.apps/web serverside-applied
$ kubectl apply --server-side --field-manager=ci --force-conflicts -f web.yaml
| deployment.apps/web serverside-applied
$ kubectl scale deployment web --replicas=2
| deployment.apps/web scaled
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| ci Apply apps/v1  <time> {"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
| kubectl-create Update apps/v1  <time> {"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
$ kubectl patch deployment web --subresource=scale --type=merge -p '{"spec":{"replicas":5}}' -o yaml --show-managed-fields
| apiVersion: autoscaling/v1
| kind: Scale
| metadata:
|   creationTimestamp: "<time>"
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   replicas: 5
| status:
|   replicas: 0
|   selector: app=web
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| ci Apply apps/v1  <time> {"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
| kubectl-patch Update apps/v1 scale  {"f:spec":{"f:replicas":{}}}
| kubectl-create Update apps/v1  <time> {"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
$ kubectl apply --server-side --field-manager=ci -f web.yaml
! error: Apply failed with 1 conflict: conflict with "kubectl-patch" with subresource "scale" using apps/v1: .spec.replicas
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
$ kubectl patch deployment web --subresource=scale --type=merge -p '{"spec":{"replicas":-1}}'
! The Scale "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
? 1
$ kubectl get deployment web --subresource=scale
| NAME   DESIRED   AVAILABLE   AGE
| web    5         0           <age>
$ kubectl get deployment web --subresource=scale -o yaml | sed 's/replicas: 5/replicas: 6/' > scale.yaml
$ kubectl replace --subresource=scale -f scale.yaml
! error: resource mapping not found for name: "web" namespace: "default" from "scale.yaml": no matches for kind "Scale" in version "autoscaling/v1"
! ensure CRDs are installed first
? 1
$ kubectl create deployment same --image=app --replicas=2
| deployment.apps/same created
$ kubectl scale deployment same --replicas=2
| deployment.apps/same scaled
$ kubectl get deployment same --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl-create Update apps/v1   {"f:spec":{"f:replicas":{}}}
| kubectl-create Update apps/v1  <time> {"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
$ kubectl scale deployment same --replicas=4
| deployment.apps/same scaled
$ kubectl get deployment same --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl-create Update apps/v1  <time> {"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
