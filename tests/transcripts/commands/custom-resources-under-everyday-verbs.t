# label, annotate and describe take any kind; set and rollout do not.
$ cat > crd.yaml <<'EOF'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata: {name: widgets.example.com}
> spec:
>   group: example.com
>   scope: Namespaced
>   names: {kind: Widget, plural: widgets}
>   versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
> EOF
$ kubectl create -f crd.yaml && sleep 2
| customresourcedefinition.apiextensions.k8s.io/widgets.example.com created
$ echo '{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {fooBar: 1, apiURL: x, myId: 1, HTTPServer: 2, a-b: 3, "a.b": 1, snake_case: 1, l: [a, b], m: [{a: 1}, {b: {c: 2}}], e: {}}}' | kubectl create -f -
| widget.example.com/w created
$ kubectl label widget w a=b && kubectl annotate widget/w c=d && kubectl get widgets --show-labels
| widget.example.com/w labeled
| widget.example.com/w annotated
| NAME   AGE   LABELS
| w      <age>   a=b
$ kubectl describe widget w | grep -v -E 'Timestamp|UID|Resource Version'
| Name:         w
| Namespace:    default
| Labels:       a=b
| Annotations:  c: d
| API Version:  example.com/v1
| Kind:         Widget
| Metadata:
|   Generation:          1
| Spec:
|   HTTP Server:  2
|   A - B:        3
|   a.b:          1
|   API URL:      x
|   E:
|   Foo Bar:  1
|   L:
|     a
|     b
|   M:
|     A:  1
|     B:
|       C:       2
|   My Id:       1
|   snake_case:  1
| Events:        <none>
$ kubectl set image widget/w a=b
! error: no kind "Widget" is registered for version "example.com/v1" in scheme "pkg/scheme/scheme.go:28"
? 1
$ kubectl rollout restart widget/w
! error: no kind "Widget" is registered for version "example.com/v1" in scheme "pkg/scheme/scheme.go:28"
? 1
$ kubectl rollout status widget/w
! error: no kind "Widget" is registered for version "example.com/v1" in scheme "pkg/scheme/scheme.go:28"
? 1
$ kubectl autoscale widget w --max=2
! error: cannot autoscale a Widget: could not find scale subresource for example.com/v1, Resource=widgets in discovery information
? 1
$ kubectl expose widget w --port=1
! error: no kind "Widget" is registered for version "example.com/v1" in scheme "pkg/scheme/scheme.go:28"
? 1
$ kubectl api-resources --api-group=example.com
| NAME      SHORTNAMES   APIVERSION       NAMESPACED   KIND
| widgets                example.com/v1   true         Widget
