# What kubectl says to JSONPath that it cannot read or cannot follow.
$ kubectl create deploy web --image=nginx --image=redis --port=80 $do > web.yaml
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.spec'
! error: error parsing jsonpath {.spec, unclosed action
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.a[x]}'
! error: error parsing jsonpath {.a[x]}, invalid array index x
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.metadata.labels["app"]}'
! error: error parsing jsonpath {.metadata.labels["app"]}, invalid array index "app"
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.a[?(@.b=="a"&&@.c=="d")]}'
! error: error parsing jsonpath {.a[?(@.b=="a"&&@.c=="d")]}, unrecognized character in action: U+0026 '&'
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.spec.template.spec.containers[5]}'
! error: error executing jsonpath "{.spec.template.spec.containers[5]}": Error executing template: array index out of bounds: index 5, length 2. Printing more information for debugging the template:
! 	template was:
! 		{.spec.template.spec.containers[5]}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.spec[0]}'
! error: error executing jsonpath "{.spec[0]}": Error executing template: map[string]interface {} is not array or slice. Printing more information for debugging the template:
! 	template was:
! 		{.spec[0]}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.spec.selector[?(@.a==1)]}'
! error: error executing jsonpath "{.spec.selector[?(@.a==1)]}": Error executing template: map[matchLabels:map[app:web]] is not array or slice and cannot be filtered. Printing more information for debugging the template:
! 	template was:
! 		{.spec.selector[?(@.a==1)]}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.spec.template.spec.containers[?(@.name==redis)]}'
! error: error executing jsonpath "{.spec.template.spec.containers[?(@.name==redis)]}": Error executing template: unrecognized identifier redis. Printing more information for debugging the template:
! 	template was:
! 		{.spec.template.spec.containers[?(@.name==redis)]}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.spec.template.spec.containers[?(@.name==1)]}'
! error: error executing jsonpath "{.spec.template.spec.containers[?(@.name==1)]}": Error executing template: incompatible types for comparison. Printing more information for debugging the template:
! 	template was:
! 		{.spec.template.spec.containers[?(@.name==1)]}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{.nope}' --allow-missing-template-keys=false
! error: error executing jsonpath "{.nope}": Error executing template: nope is not found. Printing more information for debugging the template:
! 	template was:
! 		{.nope}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath='{end}'
! error: error executing jsonpath "{end}": Error executing template: not in range, nothing to end. Printing more information for debugging the template:
! 	template was:
! 		{end}
! 	object given to jsonpath engine was:
! 		map[string]interface {}{"apiVersion":"apps/v1", "kind":"Deployment", "metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}, "name":"web", "namespace":"default"}, "spec":map[string]interface {}{"replicas":1, "selector":map[string]interface {}{"matchLabels":map[string]interface {}{"app":"web"}}, "strategy":map[string]interface {}{}, "template":map[string]interface {}{"metadata":map[string]interface {}{"labels":map[string]interface {}{"app":"web"}}, "spec":map[string]interface {}{"containers":[]interface {}{map[string]interface {}{"image":"nginx", "name":"nginx", "ports":[]interface {}{map[string]interface {}{"containerPort":80}}, "resources":map[string]interface {}{}}, map[string]interface {}{"image":"redis", "name":"redis", "resources":map[string]interface {}{}}}}}}, "status":map[string]interface {}{}}
!
!
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath
! error: template format specified but no template given
? 1
$ kubectl create -f web.yaml --dry-run=client -o jsonpath-file=missing
! error: error reading --template missing, open missing: no such file or directory
? 1
$ kubectl create -f web.yaml --dry-run=client -o wide
! error: unable to match a printer suitable for the output format "wide", allowed formats are: go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml
? 1
