# Custom resources get merge patches from apply and edit, and cannot be applied in the same command as their CRD.
$ cat > all.yaml <<'END'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata: {name: lamps.example.com}
> spec:
>   group: example.com
>   scope: Namespaced
>   names: {kind: Lamp, plural: lamps, shortNames: [lp], categories: [home]}
>   versions:
>   - name: v1
>     served: true
>     storage: true
>     subresources: {scale: {specReplicasPath: .spec.bulbs, statusReplicasPath: .status.bulbs}}
>     schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
> ---
> apiVersion: example.com/v1
> kind: Lamp
> metadata: {name: desk}
> spec: {bulbs: 1, modes: [low], shade: {colour: red}}
> END
$ kubectl apply -f all.yaml
| customresourcedefinition.apiextensions.k8s.io/lamps.example.com created
! error: resource mapping not found for name: "desk" namespace: "" from "all.yaml": no matches for kind "Lamp" in version "example.com/v1"
! ensure CRDs are installed first
? 1
$ sleep 2
$ tail -n 4 all.yaml > lamp.yaml && kubectl apply -f all.yaml
| customresourcedefinition.apiextensions.k8s.io/lamps.example.com unchanged
| lamp.example.com/desk created
$ kubectl scale lp desk --replicas=3
| lamp.example.com/desk scaled
$ kubectl apply -f lamp.yaml --overwrite=false
| lamp.example.com/desk configured
$ sed 's/, shade: {colour: red}//' lamp.yaml | kubectl diff -f -
| diff -u -N /tmp/LIVE-<n>/example.com.v1.Lamp.default.desk /tmp/MERGED-<n>/example.com.v1.Lamp.default.desk
| --- /tmp/LIVE-<n>/example.com.v1.Lamp.default.desk
| +++ /tmp/MERGED-<n>/example.com.v1.Lamp.default.desk
| @@ -5,7 +5,7 @@
|      kubectl.kubernetes.io/last-applied-configuration: |
|        {"apiVersion":"example.com/v1","kind":"Lamp","metadata":{"annotations":{},"name":"desk","namespace":"default"},"spec":{"bulbs":1,"modes":["low"],"shade":{"colour":"red"}}}
|    creationTimestamp: "<time>"
| -  generation: 3
| +  generation: 4
|    name: desk
|    namespace: default
|    resourceVersion: "<rv>"
| @@ -14,5 +14,3 @@
|    bulbs: 1
|    modes:
|    - low
| -  shade:
| -    colour: red
? 1
$ KUBE_EDITOR="sed -i 's/- low/- high/'" kubectl edit lamp desk --output-patch
| Patch: {"spec":{"modes":["high"]}}
| lamp.example.com/desk edited
$ KUBE_EDITOR="sed -i 's/name: desk/name: other/'" kubectl edit lamp desk
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: At least one of apiVersion, kind and name was changed
? 1
$ KUBE_EDITOR="sed -i 's/^    - lp/    - la/'" kubectl edit crd lamps.example.com --output-patch
| Patch: {"spec":{"names":{"shortNames":["la"]}},"status":{"acceptedNames":{"shortNames":["la"]}}}
| customresourcedefinition.apiextensions.k8s.io/lamps.example.com edited
$ kubectl patch crd lamps.example.com -p '{}' --dry-run=client
! error: strategic merge patch is not supported for apiextensions.k8s.io/v1, Kind=CustomResourceDefinition locally, try --type merge
? 1
$ kubectl replace -f lamp.yaml
| lamp.example.com/desk replaced
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: example.com/v1, kind: Lamp, metadata: {name: desk}, any: 1}]}' | kubectl apply -f -
| lamp.example.com/desk configured
! Warning: resource lamps/desk is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ kubectl annotate lamp desk --overwrite kubectl.kubernetes.io/last-applied-configuration=broken
| lamp.example.com/desk annotated
$ kubectl apply -f lamp.yaml 2>&1 | grep -v '^{'
| error: error when applying patch:
|
| to:
| Resource: "example.com/v1, Resource=lamps", GroupVersionKind: "example.com/v1, Kind=Lamp"
| Name: "desk", Namespace: "default"
| for: "lamp.yaml": error when patching "lamp.yaml": creating patch with:
| original:
| broken
| modified:
|
| current:
|
| for: Invalid JSON Document
$ kubectl annotate lamp desk --overwrite 'kubectl.kubernetes.io/last-applied-configuration={"apiVersion":"example.com/v1","kind":"Lamp","metadata":{"name":"old"}}'
| lamp.example.com/desk annotated
$ kubectl apply -f lamp.yaml
| lamp.example.com/desk configured
$ kubectl delete home --all
| lamp.example.com "desk" deleted from default namespace
