# How --rule becomes hosts, paths and TLS.
$ kubectl create ing a
! error: not enough information provided: every ingress has to either specify a default-backend (which catches all traffic) or a list of rules (which catch specific paths)
? 1
$ kubectl create ing a --rule=foo
! error: rule foo is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]
? 1
$ kubectl create ing a --rule='a.com/=s:80,tls' --rule='a.com/x*=s:http,tls=c' --rule='/y=t:1,tls' --rule='b.com/*=t:1,tls=c' --class=n --annotation=a=b --default-backend=d:80 $do
| apiVersion: networking.k8s.io/v1
| kind: Ingress
| metadata:
|   annotations:
|     a: b
|   name: a
| spec:
|   defaultBackend:
|     service:
|       name: d
|       port:
|         number: 80
|   ingressClassName: "n"
|   rules:
|   - host: a.com
|     http:
|       paths:
|       - backend:
|           service:
|             name: s
|             port:
|               number: 80
|         path: /
|         pathType: Exact
|       - backend:
|           service:
|             name: s
|             port:
|               name: http
|         path: /x
|         pathType: Prefix
|   - http:
|       paths:
|       - backend:
|           service:
|             name: t
|             port:
|               number: 1
|         path: /y
|         pathType: Exact
|   - host: b.com
|     http:
|       paths:
|       - backend:
|           service:
|             name: t
|             port:
|               number: 1
|         path: /
|         pathType: Prefix
|   tls:
|   - hosts:
|     - a.com
|     - ""
|   - hosts:
|     - b.com
|     secretName: c
| status:
|   loadBalancer: {}
$ kubectl create ing a --rule='/=s:80,tls' --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"name":"a"},"spec":{"rules":[{"http":{"paths":[{"backend":{"service":{"name":"s","port":{"number":80}}},"path":"/","pathType":"Exact"}]}}]},"status":{"loadBalancer":{}}}
$ kubectl create ing a --rule='/=s:80,tls=c' --rule='*.a.com/a=s:80,tls=my.cert' --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"name":"a"},"spec":{"rules":[{"http":{"paths":[{"backend":{"service":{"name":"s","port":{"number":80}}},"path":"/","pathType":"Exact"}]}},{"host":"*.a.com","http":{"paths":[{"backend":{"service":{"name":"s","port":{"number":80}}},"path":"/a","pathType":"Exact"}]}}],"tls":[{"secretName":"c"},{"hosts":["*.a.com"],"secretName":"my.cert"}]},"status":{"loadBalancer":{}}}
$ kubectl create ing a --default-backend=d
! error: default-backend should be in format servicename:serviceport
? 1
$ kubectl create ing a --default-backend=d:1 --annotation=a
! error: annotation a is invalid and should be in format key=[value]
? 1
$ kubectl create ing a --rule='a.com/=s:80' && kubectl create ing a --rule='a.com/=s:80'
| ingress.networking.k8s.io/a created
! error: failed to create ingress: ingresses.networking.k8s.io "a" already exists
? 1
