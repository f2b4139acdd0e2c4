# A template is warned about when it is created and whenever the generation moves.
$ k create deployment web --image=a --port=80
| deployment.apps/web created
$ k patch deployment web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/-","value":{"name":"b","image":"b","ports":[{"containerPort":80,"name":"p"},{"containerPort":80,"hostPort":1,"name":"q"},{"containerPort":81,"hostIP":"1.1.1.1"}],"env":[{"name":"A"},{"name":"A","value":"x$(A)"},{"name":"A","value":"$(A)"}]}}]'
| deployment.apps/web patched
! Warning: spec.template.spec.containers[1].env[2]: hides previous definition of "A", which may be dropped when using apply
! Warning: spec.template.spec.containers[1].ports[0]: duplicate port definition with spec.template.spec.containers[0].ports[0]
! Warning: spec.template.spec.containers[1].ports[1]: overlapping port definition with spec.template.spec.containers[0].ports[0]
! Warning: spec.template.spec.containers[1].ports[1]: overlapping port definition with spec.template.spec.containers[1].ports[0]
! Warning: spec.template.spec.containers[1].ports[2]: hostIP set without hostPort: {Name: HostPort:0 ContainerPort:81 Protocol:TCP HostIP:1.1.1.1}
$ k label deployment web a=b
| deployment.apps/web labeled
$ k annotate deployment web a=b
| deployment.apps/web annotated
! Warning: spec.template.spec.containers[1].env[2]: hides previous definition of "A", which may be dropped when using apply
! Warning: spec.template.spec.containers[1].ports[0]: duplicate port definition with spec.template.spec.containers[0].ports[0]
! Warning: spec.template.spec.containers[1].ports[1]: overlapping port definition with spec.template.spec.containers[0].ports[0]
! Warning: spec.template.spec.containers[1].ports[1]: overlapping port definition with spec.template.spec.containers[1].ports[0]
! Warning: spec.template.spec.containers[1].ports[2]: hostIP set without hostPort: {Name: HostPort:0 ContainerPort:81 Protocol:TCP HostIP:1.1.1.1}
$ k scale deployment web --replicas=2
| deployment.apps/web scaled
! Warning: spec.template.spec.containers[1].env[2]: hides previous definition of "A", which may be dropped when using apply
! Warning: spec.template.spec.containers[1].ports[0]: duplicate port definition with spec.template.spec.containers[0].ports[0]
! Warning: spec.template.spec.containers[1].ports[1]: overlapping port definition with spec.template.spec.containers[0].ports[0]
! Warning: spec.template.spec.containers[1].ports[1]: overlapping port definition with spec.template.spec.containers[1].ports[0]
! Warning: spec.template.spec.containers[1].ports[2]: hostIP set without hostPort: {Name: HostPort:0 ContainerPort:81 Protocol:TCP HostIP:1.1.1.1}
