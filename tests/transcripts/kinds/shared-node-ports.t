# Two protocols may share a node port, and one protocol may not use it twice.
$ k create service nodeport dns --tcp=53 --node-port=30053
| service/dns created
$ k patch service dns --type=json -p '[{"op":"add","path":"/spec/ports/-","value":{"name":"udp","port":53,"protocol":"UDP","nodePort":30053}}]'
| service/dns patched
$ k patch service dns --type=json -p '[{"op":"add","path":"/spec/ports/-","value":{"name":"again","port":54,"nodePort":30053}}]'
! Error from server: duplicate nodePort: {TCP 30053}
? 1
$ k get service dns
| NAME   TYPE   CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
| dns   NodePort   <ip>   <none>   53:30053/TCP,53:30053/UDP   <age>
