-- Give an errand to one worker. It stays on the agenda, so it comes back if that worker dies.
local agenda, errand = unpack(KEYS)
local name, now, lease = unpack(ARGV)

if not redis.call('ZSCORE', agenda, name) then
  return 0
end
local held, body = unpack(redis.call('HMGET', errand, 'held', 'body'))
if held and tonumber(held) > tonumber(now) then
  redis.call('ZADD', agenda, held, name)
  return 0
end

redis.call('ZADD', agenda, lease, name)
redis.call('HSET', errand, 'held', lease)
redis.call('HDEL', errand, 'again')
return { body or '', redis.call('HINCRBY', errand, 'tries', 1) }
