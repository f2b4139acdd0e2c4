# The ways of naming objects on the command line, and the mistakes.
$ kubectl create configmap a && kubectl create secret generic a && kubectl create deployment a --image=nginx
| configmap/a created
| secret/a created
| deployment.apps/a created
$ kubectl delete cm,secret a --dry-run=server
| configmap "a" deleted from default namespace (server dry run)
| secret "a" deleted from default namespace (server dry run)
$ kubectl delete ConfigMap/a deploy.apps/a deployments.v1.apps/a Deployment.app/a --dry-run=server
| configmap "a" deleted from default namespace (server dry run)
| deployment.apps "a" deleted from default namespace (server dry run)
| deployment.apps "a" deleted from default namespace (server dry run)
| deployment.apps "a" deleted from default namespace (server dry run)
$ kubectl delete configmaps.v1. a --dry-run=server
| configmap "a" deleted from default namespace (server dry run)
$ kubectl delete CM a --dry-run=server
! error: the server doesn't have a resource type "CM"
? 1
$ kubectl delete deploy.v2.apps a
| deployment.apps "a" deleted from default namespace
$ kubectl delete all -l app=a --dry-run=server
| No resources found
$ kubectl delete all a
! error: you must specify only one resource
? 1
$ kubectl delete cm,cm --all --dry-run=server
| configmap "a" deleted from default namespace (server dry run)
$ kubectl delete
! error: You must provide one or more resources by argument or filename.
! Example resource specifications include:
!    '-f rsrc.yaml'
!    '--filename=rsrc.json'
!    '<resource> <name>'
!    '<resource>'
? 1
$ kubectl delete cm
! error: resource(s) were provided, but no name was specified
? 1
$ kubectl delete --all
! error: at least one resource must be specified to use a selector
? 1
$ kubectl delete cm a --all
! error: name cannot be provided when a selector is specified
? 1
$ kubectl delete cm/a -l a=b
! error: selectors and the all flag cannot be used when passing resource/name arguments
? 1
$ kubectl delete cm --all -l a=b
! error: setting 'all' parameter but found a non empty selector. 
? 1
$ kubectl delete cm -l 'a b'
! Error from server (BadRequest): Unable to find "/v1, Resource=configmaps" that match label selector "a b", field selector "": unable to parse requirement: found 'b', expected: in, notin, =, ==, !=, gt, lt
? 1
$ kubectl delete cm --field-selector data.a=b
! Error from server (BadRequest): Unable to find "/v1, Resource=configmaps" that match label selector "", field selector "data.a=b": "data.a" is not a known field selector: only "metadata.name", "metadata.namespace"
? 1
$ kubectl delete cm --field-selector metadata.name=a --dry-run=client
| configmap "a" deleted from default namespace (dry run)
$ kubectl delete cm/a b
! error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
? 1
$ kubectl delete cm/a/b
! error: arguments in resource/name form may not have more than one slash
? 1
$ kubectl delete cm/
! error: arguments in resource/name form must have a single resource and name
? 1
$ kubectl delete cm a -A
! error: a resource cannot be retrieved by name across all namespaces
? 1
$ kubectl delete cm ''
! error: resource name may not be empty
? 1
$ kubectl delete cm 'a%b' ..
! invalid resource name "a%b": [may not contain '%']
! invalid resource name "..": [may not be '..']
? 1
$ kubectl delete cm x y
! Error from server (NotFound): configmaps "x" not found
! Error from server (NotFound): configmaps "y" not found
? 1
$ kubectl patch cm a -n gone -p '{}'
! Error from server (NotFound): namespaces "gone" not found
? 1
$ kubectl delete cm a -n gone
! Error from server (NotFound): configmaps "a" not found
? 1
